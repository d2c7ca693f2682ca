import { Option, type Command } from "commander";

const FORMATS = ["text", "json", "sarif", "junit", "markdown"] as const;

export type Format = (typeof FORMATS)[number];

export interface ReportOptions {
  readonly format: Format;
  readonly output?: string;
  readonly config?: string;
  readonly failOn: "mandatory" | "advisory";
  readonly writeBaseline?: string;
}

/** Adds the options that `preview` and `audit` share. */
export function withReportOptions(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "the report's format").choices(FORMATS).default("text"))
    .option("--output <file>", "write the report to a file, not to standard output")
    .option("--config <file>", "Pulumi's policy configuration: levels, options and exemptions")
    .addOption(
      new Option("--fail-on <level>", "the lowest level that blocks")
        .choices(["mandatory", "advisory"])
        .default("mandatory"),
    )
    .option("--write-baseline <file>", "add today's findings to this configuration as exemptions");
}
