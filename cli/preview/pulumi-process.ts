import { spawn } from "node:child_process";
import { isatty } from "node:tty";
import { systemCause } from "../exit";

/** How Pulumi ended: with an exit code of its own, or with the reason why it has none. */
export type Ending = { readonly status: number } | { readonly failure: string };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const STDERR = 2;

/** Runs the `pulumi` on PATH to its end. All that it prints is progress, so it goes to standard error. */
export function runPulumi(args: readonly string[], env: NodeJS.ProcessEnv): Promise<Ending> {
  const child = spawn("pulumi", args, { env: { ...process.env, ...env }, stdio: ["inherit", STDERR, STDERR] });

  let interruption: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    // A terminal has sent its Ctrl-C to Pulumi already, and a second one would make it skip its clean-up.
    const alreadySent = signal === "SIGINT" && interruption === undefined && isatty(STDERR);
    interruption = signal;
    // SIGINT is the one on which Pulumi stops its plugins.
    if (!alreadySent) child.kill("SIGINT");
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);

  return new Promise<Ending>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "ENOENT" ? "it is not on PATH. Install the Pulumi CLI" : systemCause(error);
      resolve({ failure: `Cannot run pulumi: ${cause}.` });
    });
    child.on("exit", (status, signal) => {
      if (status !== null && !interruption) resolve({ status });
      else resolve({ failure: `Pulumi was interrupted by ${interruption ?? signal}.` });
    });
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, interrupt)));
}
