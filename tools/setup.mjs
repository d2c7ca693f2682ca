// Makes a checkout ready: installs dependencies unless they match the lockfile, then builds.
// It runs before anything is installed, so it is plain JavaScript. All its output goes to stderr.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));

function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

// Compares versions, not file times: a clone or a change of branch makes the lockfile look new.
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([folder, { version, optional }]) => folder === "" || optional || installed[folder]?.version === version,
  );
}

function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  process.stderr.write(`Set-up failed: ${command}\n`);
  process.exit(2);
}

if (!isInstalled()) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
run("npm run --silent build");
