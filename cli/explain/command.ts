import type { Command } from "commander";

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("say why the diff of a policy document never goes away")
    .argument("<written>", "a file with the document in your program, or - for standard input")
    .argument("<stored>", "a file with the document that AWS gives back, as the AWS CLI prints it, or -")
    .addHelpText("after", "\nExit codes: 0 the provider treats the two as equal, 1 it does not, 2 the command failed.")
    .action(async (written: string, stored: string) => {
      const { explain } = await import("./explain.js");
      process.exitCode = await explain(written, stored);
    });
}
