import assert from "node:assert/strict";
import { allTrials } from "./catalog";
import { freshResult } from "./results";
import type { Trial } from "./scenario";
import { packProblems, providerProblems } from "./verdict";

/** What stands between a trial and a pass, going by its committed result. */
export function recordedProblems(trial: Trial): string[] {
  const result = freshResult(trial);
  if (!result) return [`no result for the scenario as it is now: run "npm run lab -- ${trial.scenario}"`];
  return [...providerProblems(trial, result), ...packProblems(trial, result.outputs)];
}

const showsHarm = ({ expect, attributes = {} }: Trial) =>
  (expect !== "converges" && expect !== "settles-late") || Object.keys(attributes).length > 0;

/** The ids that lack a passing scenario in which the pack blocks a harmful program and passes its twin. */
export function unproved(ids: readonly string[], trials: Trial[], problemsOf = recordedProblems): string[] {
  const proves = (trial: Trial) => {
    if (trial.variant !== "program" || trial.pack !== "blocks" || !showsHarm(trial)) return false;
    const twin = trials.find(({ service, key }) => service === trial.service && key === `${trial.scenario}:fixed`);
    return twin !== undefined && [trial, twin].every((side) => problemsOf(side).length === 0);
  };
  return ids.filter((id) => !trials.some((trial) => trial.id === id && proves(trial)));
}

/** For the test of any table whose rows block. */
export function assertProved(ids: readonly string[]): void {
  assert.notEqual(ids.length, 0, "There are no ids to check");
  assert.deepEqual(unproved(ids, allTrials()), [], "These block without a fresh, passing lab scenario and twin");
}
