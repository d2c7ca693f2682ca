// Child processes that end with the lab, however it ends.

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { basename } from "node:path";

const START_LIMIT_MS = 120_000;
const LOG_TAIL = 100_000;

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Server {
  /** What matched the pattern that says it is ready. */
  announcement: RegExpExecArray;
  log(): string;
  isRunning(): boolean;
  stop(): void;
}

const children = new Set<ChildProcess>();
process.on("exit", () => children.forEach((child) => child.kill("SIGKILL")));

function start(command: string, args: string[], place: Place) {
  const child = spawn(command, args, { ...place, stdio: ["ignore", "pipe", "pipe"] });
  children.add(child);
  child.on("exit", () => children.delete(child));
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8");
  return child;
}

export async function execute(command: string, args: string[], place: Place, limitMs: number) {
  const child = start(command, args, place);
  const ended = { stdout: "", stderr: "", timedOut: false };
  child.stdout.on("data", (text) => (ended.stdout += text));
  child.stderr.on("data", (text) => (ended.stderr += text));
  const timer = setTimeout(() => (ended.timedOut = child.kill("SIGKILL")), limitMs);
  const [status] = await once(child, "close").finally(() => clearTimeout(timer));
  return { ...ended, succeeded: status === 0 };
}

export function serve(command: string, args: string[], place: Place, ready: RegExp): Promise<Server> {
  const child = start(command, args, place);
  const stop = () => void child.kill("SIGKILL");
  let log = "";
  let announcement: RegExpExecArray | null = null;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(stop, START_LIMIT_MS);
    const listen = (text: string) => {
      log += text;
      if (log.length > 2 * LOG_TAIL) log = log.slice(-LOG_TAIL);
      if (announcement || !(announcement = ready.exec(log))) return;
      clearTimeout(timer);
      resolve({ announcement, log: () => log, isRunning: () => children.has(child), stop });
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    child.on("error", reject);
    child.on("close", () => {
      clearTimeout(timer);
      reject(new Error(`${basename(command)} did not start:\n${log}`));
    });
  });
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
