import type { Command } from "commander";

export function registerPublish(program: Command): void {
  program
    .command("publish")
    .description("publish the pack to Pulumi Cloud, compiled and without development dependencies")
    .argument("[org]", "the organisation; by default, the one that `pulumi policy publish` picks")
    .action(async (org: string | undefined) => (await import("./publish.js")).publish(org));
}
