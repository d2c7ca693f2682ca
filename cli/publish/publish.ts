import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CommandError, systemCause } from "../exit";
import { stagePack } from "./stage";

export function publish(org: string | undefined): void {
  const folder = mkdtempSync(join(tmpdir(), "steady-state-publish-"));
  // Ctrl-C reaches Pulumi too. Waiting for it to stop lets the folder be removed.
  process.on("SIGINT", () => undefined);
  try {
    stagePack(folder);
    const args = ["policy", "publish", ...(org === undefined ? [] : ["--", org])];
    const { error, status } = spawnSync("pulumi", args, { cwd: folder, stdio: "inherit" });
    if (error) throw new CommandError(`cannot run pulumi: ${systemCause(error)}. Is the Pulumi CLI on PATH?`);
    if (status !== 0) throw new CommandError("`pulumi policy publish` failed. Its own message is above.");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
