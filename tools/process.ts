import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

export interface Outcome {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Both streams, in the order of arrival. */
  readonly output: string;
}

export interface RunOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

const TIME_LIMIT_MS = 10 * 60 * 1000;

/** Runs a program to its end. A non-zero exit code is an outcome; only a failure to start or a signal rejects. */
export function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"], timeout: TIME_LIMIT_MS });
  const text = { stdout: "", stderr: "", output: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk: string) => {
      text[stream] += chunk;
      text.output += chunk;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (exitCode, signal) => {
      if (exitCode === null) reject(new Error(`${program} ${args.join(" ")} was ended by ${signal}:\n${text.output}`));
      else resolve({ exitCode, ...text });
    });
  });
}

export function succeeded<T extends Outcome>(outcome: T): T {
  if (outcome.exitCode !== 0) throw new Error(`A command exited with ${outcome.exitCode}:\n${outcome.output}`);
  return outcome;
}

/** Windows cannot start npm.cmd without a shell, so npm's own script is preferred where npm has named it. */
export function npm(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? run(process.execPath, [script, ...args], options) : run("npm", args, options);
}

export function findProgram(
  name: string,
  folders = (process.env.PATH ?? "").split(path.delimiter),
): string | undefined {
  const files = process.platform === "win32" ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => files.map((file) => path.resolve(folder, file))).find((file) => existsSync(file));
}
