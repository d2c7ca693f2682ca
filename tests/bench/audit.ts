import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run, succeeded } from "../../tools/process";
import { COMMAND } from "../cli/support/command";
import { exportOfStack, hasConflict } from "./audit-exports";
import { millisecondsOf, sideBySide, type Figure } from "./measure";

const STACKS = Array.from({ length: 1000 }, (_, index) => index);

const READ_AND_PARSE = `
  const [fs, folder] = [require("fs"), process.argv[1]];
  for (const name of fs.readdirSync(folder)) JSON.parse(fs.readFileSync(folder + "/" + name, "utf8"));`;
const TELL_PEAK = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));';

/** An output that no rule needs, on every resource. It doubles the size of a file. */
const padded = (text: string) => text.replaceAll('"outputs": {', `"outputs": { "notes": "${"x".repeat(2200)}",`);

export async function benchAudit(): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), "steady-state-bench-"));
  try {
    const [plain, large] = [mkdtempSync(join(scratch, "plain-")), mkdtempSync(join(scratch, "large-"))];
    for (const index of STACKS) {
      const text = exportOfStack(index);
      writeFileSync(join(plain, `${index}.json`), text);
      writeFileSync(join(large, `${index}.json`), padded(text));
    }
    const probe = join(scratch, "probe.js");
    writeFileSync(probe, TELL_PEAK);

    /** Gives the peak memory in MB. */
    const audit = async (folder: string) => {
      const { stdout, stderr } = await run(process.execPath, ["--require", probe, COMMAND, "audit", folder]);
      const verdict = `Blocked: ${STACKS.filter(hasConflict).length} blocking .* 100,000 resources of 1,000 stacks`;
      assert.match(stdout + stderr, new RegExp(verdict));
      return Number(/peak (\d+)/.exec(stderr)![1]) / 1024;
    };
    const time = await sideBySide(
      7,
      () => millisecondsOf(() => audit(plain)),
      () => millisecondsOf(async () => succeeded(await run(process.execPath, ["-e", READ_AND_PARSE, plain]))),
    );
    // An audit that kept the files it is done with would grow by their added size, and more than double.
    const memory = await sideBySide(
      3,
      () => audit(large),
      () => audit(plain),
    );
    return [
      {
        title: "Audit of 1,000 stacks of 100 resources, against reading and parsing them",
        unit: "ms",
        ...time,
        limit: 3,
      },
      {
        title: "Its peak memory with files of twice the size, against the same audit",
        unit: "MB",
        ...memory,
        limit: 1.25,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
