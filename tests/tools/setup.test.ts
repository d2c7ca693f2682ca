import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../../tools/paths";
import { run } from "../../tools/process";

describe("tools/setup.mjs", () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), "steady-state-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  const LOCKED = {
    "": {},
    "node_modules/a": { version: "2.0.0" },
    "node_modules/mac": { version: "1.0.0", optional: true },
  };

  /** Runs it in a checkout with these packages installed, against an npm that only says what it was asked. */
  async function setUp(installed?: object, npmExitCode = 0) {
    cpSync(path.join(ROOT, "tools/setup.mjs"), path.join(folder, "tools/setup.mjs"));
    writeFileSync(path.join(folder, "npm"), `#!/bin/sh\necho "npm $1"\nexit ${npmExitCode}\n`, { mode: 0o755 });
    writeFileSync(path.join(folder, "package-lock.json"), JSON.stringify({ packages: LOCKED }));
    if (installed) {
      mkdirSync(path.join(folder, "node_modules"));
      writeFileSync(path.join(folder, "node_modules/.package-lock.json"), JSON.stringify({ packages: installed }));
    }
    const { exitCode, stderr } = await run(process.execPath, [path.join(folder, "tools/setup.mjs")], {
      env: { PATH: folder },
    });
    return [exitCode, ...(stderr.match(/^npm \w+$/gm) ?? [])];
  }

  it("installs and builds a fresh clone", async () => assert.deepEqual(await setUp(), [0, "npm ci", "npm run"]));

  it("installs again when a version differs from the lockfile", async () => {
    assert.deepEqual(await setUp({ "node_modules/a": { version: "1.0.0" } }), [0, "npm ci", "npm run"]);
  });

  it("only builds when all but optional packages are installed", async () => {
    assert.deepEqual(await setUp({ "node_modules/a": { version: "2.0.0" } }), [0, "npm run"]);
  });

  it("stops when the install fails", async () => assert.deepEqual(await setUp(undefined, 1), [2, "npm ci"]));
});
