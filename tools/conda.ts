// Installs programs from conda-forge, once, into a cache that every checkout shares.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const INSTALL_LIMIT_MS = 20 * 60_000;

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "steady-state");

/** The folder of an environment that holds `packages`, such as `["opentofu=1.11.5"]`. Programs are in its `bin`. */
export function condaPrefix(name: string, packages: readonly string[]): string {
  const digest = createHash("sha256").update(packages.toSorted().join(" ")).digest("hex").slice(0, 8);
  const prefix = join(CACHE, `${name}-${digest}`);
  // An environment cannot be moved into place, so a marker says that it is whole.
  const marker = join(prefix, ".installed");
  if (existsSync(marker)) return prefix;

  mkdirSync(CACHE, { recursive: true });
  withLock(`${prefix}.lock`, () => {
    if (existsSync(marker)) return;
    rmSync(prefix, { recursive: true, force: true });
    install(prefix, packages);
    writeFileSync(marker, "");
  });
  return prefix;
}

function install(prefix: string, packages: readonly string[]): void {
  const list = packages.join(", ");
  console.error(`Installing ${list} from conda-forge into ${prefix}`);
  const { error, status, stdout, stderr } = spawnSync(
    "micromamba",
    ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", ...packages],
    { encoding: "utf8", timeout: INSTALL_LIMIT_MS },
  );
  if (codeOf(error) === "ENOENT") {
    throw new Error(`Cannot install ${list}: micromamba is not on PATH. Install micromamba, then run this again.`);
  }
  if (status !== 0) throw new Error(`micromamba could not install ${list}:\n${error?.message ?? stdout + stderr}`);
}

function withLock(path: string, work: () => void): void {
  const deadline = Date.now() + INSTALL_LIMIT_MS;
  while (!tryLock(path)) {
    if (Date.now() > deadline) throw new Error(`Another installation still holds ${path}. If none runs, delete it.`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  }
  try {
    work();
  } finally {
    rmSync(path, { force: true });
  }
}

function tryLock(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    if (isAbandoned(path)) rmSync(path, { force: true });
    return false;
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
