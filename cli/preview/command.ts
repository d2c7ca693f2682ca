import type { Command } from "commander";
import { withReportOptions, type ReportOptions } from "../report-options";

export function registerPreview(program: Command): void {
  withReportOptions(program.command("preview"))
    .description("run `pulumi preview` with the pack, and report its findings")
    .usage("[options] [-- pulumi arguments]")
    .argument("[pulumi-arguments...]", "passed on to `pulumi preview`, such as: -- --stack dev")
    .showHelpAfterError("(Pulumi's own arguments go after --, as in: steady-state preview -- --stack dev)")
    .action(async (pulumiArguments: string[], options: ReportOptions) => {
      const { preview } = await import("./preview.js");
      process.exitCode = await preview(pulumiArguments, options);
    });
}
