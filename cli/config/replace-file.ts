import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CommandError, fileError, systemCause } from "../exit";

const LOCK_PATIENCE_MS = 5000;

/**
 * Gives a file the text that `produce` returns, all at once or not at all; undefined leaves it alone.
 * The draft is also a lock, held while `produce` reads the old text, so that parallel runs lose nothing.
 */
export async function replaceFile(path: string, produce: () => Promise<string | undefined>): Promise<void> {
  try {
    const target = followLinks(path);
    fs.mkdirSync(dirname(target), { recursive: true });
    const draft = `${target}.lock`;
    const descriptor = await lock(draft);
    let replaced = false;
    try {
      const text = await produce();
      if (text === undefined) return;
      if (fs.existsSync(target)) {
        // A rename would get past the file's own permissions.
        fs.accessSync(target, fs.constants.W_OK);
        fs.fchmodSync(descriptor, fs.statSync(target).mode & 0o7777);
      }
      fs.writeFileSync(descriptor, text);
      fs.fsyncSync(descriptor);
      fs.renameSync(draft, target);
      replaced = true;
    } finally {
      fs.closeSync(descriptor);
      if (!replaced) fs.rmSync(draft, { force: true });
    }
  } catch (error) {
    throw error instanceof CommandError ? error : fileError(path, `cannot be written: ${systemCause(error)}`);
  }
}

/** Where a write to `path` would land, even through a link whose target does not exist yet. */
function followLinks(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

async function lock(draft: string): Promise<number> {
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    try {
      return fs.openSync(draft, "wx");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
  throw fileError(draft, "exists, so another run is writing the baseline. If none is, delete it");
}
