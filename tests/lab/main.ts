// npm run lab

import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { allTrials, select } from "./catalog";
import { recordedProblems } from "./proof";
import { freshResult, record, resultOf } from "./results";
import { runTrials, type Settings } from "./run/schedule";
import { loadSchemas } from "./run/schemas";
import type { Trial } from "./scenario";
import { packProblems, providerProblems } from "./verdict";

/** At most five minutes' worth: the founding case, both providers, and each way of running a trial. */
const SLICE = [
  "iam-role-*",
  "security-group-ingress",
  "s3-bucket-policy",
  "document-star-key-principal",
  "kms-alias-rds",
  "vault-ec2-unique-ids",
];

interface Options {
  slice?: boolean;
  stale?: boolean;
  check?: boolean;
  dry?: boolean;
  keep?: boolean;
  jobs: number;
  limit: number;
}

const started = Date.now();
const say = (text: string) => console.log(`${String(Math.round((Date.now() - started) / 1000)).padStart(4)}s ${text}`);

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above zero.");
  return Number(text);
}

function workFolder(keep = false): string {
  const folder = mkdtempSync(join(tmpdir(), "lab-"));
  if (keep) say(`Configurations, states and logs are kept in ${folder}`);
  else process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

function needsRun(trial: Trial): boolean {
  const result = freshResult(trial);
  return !result || providerProblems(trial, result).length > 0;
}

async function main(filters: string[], options: Options): Promise<void> {
  const all = allTrials();
  const chosen = select(all, options.slice ? [...SLICE, ...filters] : filters);
  const trials = options.stale ? chosen.filter(needsRun) : chosen;
  const failures: string[] = [];
  let done = 0;
  const report = (trial: Trial, outcome: string, problems: string[], details: string[] = []) => {
    say(`[${++done}/${trials.length}] ${problems.length ? "FAIL" : "ok  "} ${trial.key} ${outcome}`);
    const heading = `${trial.service} ${trial.key} (${trial.scope})`;
    if (problems.length) failures.push([heading, ...new Set(problems), ...details].join("\n    "));
  };

  const onFinish: Settings["onFinish"] = ({ trial, seen, details }) => {
    const result = resultOf(trial, seen);
    const ofProvider = providerProblems(trial, seen);
    const views = seen.fault ? [undefined] : [seen.outputs, result.outputs];
    const problems = [...ofProvider, ...views.flatMap((outputs) => packProblems(trial, outputs))];
    const committed = freshResult(trial)?.outcome ?? "missing or stale";
    if (!options.check) record(trial, result, all);
    else if (committed !== result.outcome) problems.push(`the committed result is ${committed}`);
    report(trial, result.outcome, problems, ofProvider.length ? details : []);
  };

  if (options.dry) {
    for (const trial of trials) report(trial, freshResult(trial)?.outcome ?? "", recordedProblems(trial));
  } else {
    const folder = workFolder(options.keep);
    const schemas = await loadSchemas(join(folder, "schemas"));
    const { jobs, limit } = options;
    await runTrials(trials, { folder, schemas, jobs, limitMs: limit * 1000, onProgress: say, onFinish });
  }
  for (const failure of failures) console.log(`\n${failure}`);
  console.log(`\n${done - failures.length} passed, ${failures.length} failed`);
  process.exitCode = failures.length ? 1 : 0;
}

// Exiting, unlike dying of the signal, runs the handlers that stop the servers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

new Command("npm run lab --")
  .description("Runs scenarios against the real providers, and holds the pack's findings against what they do.")
  .argument("[filters...]", "services, ids or id/name; a filter may end in *")
  .option("--slice", "run the few scenarios that CI runs")
  .option("--stale", "run only what has no fresh result that meets its expectation")
  .option("--check", "compare with the committed results, and write nothing")
  .option("--dry", "judge the committed results, and run no provider")
  .option("--keep", "keep the configurations, states and logs")
  .option("--jobs <count>", "batches to run at once", positive, 4)
  .option("--limit <seconds>", "time limit for each call of tofu", positive, 420)
  .action(main)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(2);
  });
