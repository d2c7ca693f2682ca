// Packs trials into few batches, runs some at a time, and finds the culprit when a batch is lost.

import { join } from "node:path";
import type { Trial } from "../scenario";
import { resourcesOf, translate, type ProviderUse } from "../translate/program";
import type { Schemas } from "../translate/schema";
import { Batch, BatchFailure, type Run } from "./batch";
import { procedureOf, PROCEDURES } from "./procedures";
import { Sandbox } from "./sandbox";

/** OpenTofu writes the whole state after each resource, so a larger batch costs more for each trial. */
const BATCH_SIZE = 60;

export interface Settings {
  folder: string;
  schemas: Schemas;
  jobs: number;
  limitMs: number;
  onProgress(message: string): void;
  onFinish(run: Pick<Run, "trial" | "seen" | "details">): void;
}

const everyResource = (trial: Trial, schemas: Schemas) =>
  [...(trial.after ?? []), trial].flatMap(({ program }) => Object.values(resourcesOf(program, trial.scope, schemas)));

function providersOf(trial: Trial, schemas: Schemas): ProviderUse[] {
  return [...new Map(everyResource(trial, schemas).map(({ provider }) => [provider.name, provider])).values()];
}

/** A batch is one account. Singletons share it only with singletons of other settings. */
export function batchesOf(trials: Trial[], schemas: Schemas): Trial[][] {
  const batches: { kind: string; members: Trial[] }[] = [];
  for (const trial of trials) {
    const providers = providersOf(trial, schemas).map(({ name }) => name);
    const kind = JSON.stringify([procedureOf(trial), providers.sort(), Boolean(trial.singleton)]);
    const hasRoom = (members: Trial[]) =>
      members.length < BATCH_SIZE && !members.some(({ singleton }) => singleton && singleton === trial.singleton);
    const batch = batches.find((other) => other.kind === kind && hasRoom(other.members));
    if (batch) batch.members.push(trial);
    else batches.push({ kind, members: [trial] });
  }
  return batches.map(({ members }) => members);
}

/** After a lost batch: the trials to blame, and the batches in which to try the others again. */
export function regroup(left: Trial[], { suspects, timedOut }: BatchFailure): { blamed: Trial[]; again: Trial[][] } {
  const cleared = left.filter((trial) => !suspects.includes(trial));
  if (left.length === 1) return { blamed: left, again: [] };
  if (timedOut && suspects.length > 0) return { blamed: suspects, again: cleared.length ? [cleared] : [] };
  if (suspects.length > 0 && cleared.length > 0) return { blamed: [], again: [suspects, cleared] };
  const half = Math.ceil(left.length / 2);
  return { blamed: [], again: left.length ? [left.slice(0, half), left.slice(half)] : [] };
}

export async function runTrials(trials: Trial[], settings: Settings): Promise<void> {
  const { schemas, onProgress, onFinish } = settings;
  const blame = (trial: Trial, fault: string) =>
    onFinish({ trial, seen: { plans: [], outputs: {}, fault }, details: [] });
  const translatable = trials.filter((trial) => {
    try {
      for (const step of [...(trial.after ?? []), trial]) translate(step, trial.scope, schemas);
      return true;
    } catch (error) {
      blame(trial, (error as Error).message);
      return false;
    }
  });

  const queue = batchesOf(translatable, schemas);
  let started = 0;
  const runBatch = async (members: Trial[]) => {
    const name = `batch-${++started}`;
    const title = `${name} (${members.length} of ${[...new Set(members.map(({ service }) => service))].join(", ")})`;
    const sandbox = new Sandbox(join(settings.folder, name), settings.limitMs);
    const batch = new Batch(members, sandbox, schemas, { onFinish, onCall: (call) => onProgress(`${title}: ${call}`) });
    try {
      const types = members.flatMap((trial) => everyResource(trial, schemas).map(({ type }) => type));
      await sandbox.start(providersOf(members[0]!, schemas), new Set(types));
      await PROCEDURES[procedureOf(members[0]!)](batch);
    } catch (error) {
      if (!(error instanceof BatchFailure)) throw error;
      const left = batch.active.map(({ trial }) => trial);
      const { blamed, again } = regroup(left, error);
      onProgress(`${title}: ${error.message}`);
      for (const trial of blamed) blame(trial, error.message);
      queue.push(...again);
    } finally {
      sandbox.stop();
    }
  };

  const running = new Set<Promise<unknown>>();
  while (queue.length > 0 || running.size > 0) {
    while (queue.length > 0 && running.size < settings.jobs) {
      const job: Promise<unknown> = runBatch(queue.shift()!).then(() => running.delete(job));
      running.add(job);
    }
    await Promise.race(running);
  }
}
