import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CommandError } from "../exit";
import { runPulumi } from "../preview/pulumi-process";
import { stagePack } from "./stage";

export async function publish(org: string | undefined): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "steady-state-publish-"));
  try {
    stagePack(folder);
    const ending = await runPulumi(
      ["policy", "publish", "--cwd", folder, ...(org === undefined ? [] : ["--", org])],
      {},
    );
    if ("failure" in ending) throw new CommandError(ending.failure);
    if (ending.status !== 0) throw new CommandError("`pulumi policy publish` failed. Its own message is above.");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
