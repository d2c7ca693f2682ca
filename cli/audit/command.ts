import type { Command } from "commander";
import { withReportOptions, type ReportOptions } from "../report-options";

export function registerAudit(program: Command): void {
  withReportOptions(program.command("audit"))
    .description("check deployed stacks, each alone and against the others, with no cloud credentials")
    .argument("<files...>", "`pulumi stack export` files, checkpoints, folders of them, or - for standard input")
    .action(async (paths: string[], options: ReportOptions) => {
      const { audit } = await import("./audit.js");
      process.exitCode = await audit(paths, options);
    });
}
