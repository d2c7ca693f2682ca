// Many trials in one configuration, a file each. A trial that fails leaves the batch, and the others go on.

import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Step, Trial } from "../scenario";
import { resourcesOf, translate, type Translated } from "../translate/program";
import type { Schemas } from "../translate/schema";
import { provesNothing, type Observation } from "../verdict";
import { readEvents } from "./events";
import type { Sandbox } from "./sandbox";
import { State } from "./state";

const PARALLELISM = 64;
const MAX_ERROR_LENGTH = 600;

export interface Run {
  trial: Trial;
  seen: Observation;
  /** The resources of the step that is being deployed. */
  resources: Record<string, Translated>;
  /** The last plan's differences, to explain a failure. */
  details: string[];
}

/** A failure that ends the whole batch. It is certainly the suspects' fault only if they ran out of time. */
export class BatchFailure extends Error {
  constructor(
    message: string,
    readonly suspects: Trial[] = [],
    readonly timedOut = false,
  ) {
    super(message);
  }
}

export class Batch {
  active: Run[];

  constructor(
    trials: Trial[],
    readonly sandbox: Sandbox,
    readonly schemas: Schemas,
    private readonly listener: { onCall(description: string): void; onFinish(run: Run): void },
  ) {
    this.active = trials.map((trial) => ({ trial, seen: { plans: [], outputs: {} }, resources: {}, details: [] }));
  }

  state(): State {
    return new State(this.sandbox.folder);
  }

  /** Does something for each trial. Whatever it throws is that trial's fault alone. */
  async each(work: (run: Run) => unknown): Promise<void> {
    for (const run of this.active) {
      try {
        await work(run);
      } catch (error) {
        run.seen.fault = (error as Error).message;
        this.drop(run);
      }
    }
  }

  configure(run: Run, step: Step): void {
    run.resources = resourcesOf(step.program, run.trial.scope, this.schemas);
    const config = JSON.stringify(translate(step, run.trial.scope, this.schemas), null, 2);
    writeFileSync(this.fileOf(run), config.replaceAll("%moto%", this.sandbox.motoUrl));
  }

  finishAll(): void {
    for (const run of this.active.splice(0)) this.listener.onFinish(run);
  }

  private drop(run: Run): void {
    this.active = this.active.filter((other) => other !== run);
    this.listener.onFinish(run);
    if (existsSync(this.fileOf(run))) renameSync(this.fileOf(run), `${this.fileOf(run)}.failed`);
    const state = this.state();
    state.forget(run.trial.scope);
    state.save();
  }

  /** Plans or applies. Gives each trial's planned changes; the trials that failed are finished by then. */
  async call(command: "plan" | "apply", flags: string[], onFailure?: (run: Run) => void): Promise<Map<Run, string[]>> {
    if (this.active.length === 0) return new Map();
    this.listener.onCall([command, ...flags].join(" "));
    const approval = command === "apply" ? ["-auto-approve", "-backup=-"] : [];
    const common = ["-json", "-input=false", "-lock=false", `-parallelism=${PARALLELISM}`];
    const { stdout, stderr, succeeded, timedOut } = await this.sandbox.tofu(command, ...common, ...approval, ...flags);
    const { changes, errors, unfinished, applied } = readEvents(stdout);
    const runsAt = (places: string[]) =>
      this.active.filter(({ trial }) => places.some((place) => place.includes(trial.scope)));

    const suspects = runsAt(unfinished).map(({ trial }) => trial);
    if (timedOut) throw new BatchFailure(`tofu ${command} ran out of time`, suspects, true);
    const lost = errors.find(({ message }) => /^(Plugin did not respond|Request cancelled|Plugin error)/.test(message));
    const crash = this.sandbox.crash() ?? lost?.message;
    if (crash) throw new BatchFailure(crash, suspects);
    const failed = runsAt(errors.map(({ place }) => place));
    // An error that names no trial may have cut any of them short.
    const stray = errors.find(({ place }) => runsAt([place]).length === 0);
    if (stray || (!succeeded && failed.length === 0)) throw new BatchFailure(stray?.message ?? stderr);

    for (const run of failed) {
      const messages = errors.filter(({ place }) => place.includes(run.trial.scope)).map(({ message }) => message);
      const message = messages.toSorted().join("; ").slice(0, MAX_ERROR_LENGTH);
      run.seen[messages.some(provesNothing) ? "fault" : "error"] = message;
      onFailure?.(run);
      this.drop(run);
    }
    // An error while planning stops every trial, so the others go again.
    if (!succeeded && !applied) return this.call(command, flags, onFailure);

    const changesOf = ({ trial: { scope } }: Run) =>
      changes
        .filter(({ address }) => address.includes(scope))
        .map(({ address, action }) => `${address.split(`${scope}_`)[1]} ${action}`);
    return new Map(this.active.map((run) => [run, changesOf(run).sort()]));
  }

  /** The changes in a saved plan, by address, with values. */
  async show(planFile: string): Promise<Map<string, any>> {
    if (this.active.length === 0) return new Map();
    const { succeeded, stdout, stderr } = await this.sandbox.tofu("show", "-json", planFile);
    if (!succeeded) throw new BatchFailure(`tofu show failed: ${stderr}`);
    return new Map((JSON.parse(stdout).resource_changes ?? []).map(({ address, change }: any) => [address, change]));
  }

  private fileOf({ trial }: Run): string {
    return join(this.sandbox.folder, `${trial.scope}.tf.json`);
  }
}
