// Drives the real Pulumi CLI. The pack under test is the checkout's build, so run `npm run build` after a change.

import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compiled } from "../../../tools/compile";
import { ROOT } from "../../../tools/paths";
import { succeeded, type Outcome } from "../../../tools/process";
import { OfflinePulumi, sdkVersion } from "../../../tools/pulumi/offline";
import { tokenOf, type Program } from "../../support/program";
import { readPolicyEvents, type Remediation, type Violation } from "./events";
import { supplyProvider } from "./providers";

export interface Result extends Outcome {
  violations: Violation[];
  remediations: Remediation[];
}

interface PolicyOptions {
  /** The pack's folder, by default the checkout. `false` runs without a local pack. */
  pack?: string | false;
  /** The contents of the `--policy-pack-config` file. */
  config?: object;
  args?: string[];
}

interface StackOptions {
  project?: string;
  stack?: string;
  /** Stacks that share one also share a backend. */
  pulumi?: OfflinePulumi;
}

export class TestStack {
  private constructor(
    readonly pulumi: OfflinePulumi,
    /** The project's folder, with the stack selected. */
    readonly folder: string,
  ) {}

  /** A new stack for a program given as data, or for a copy of a project folder. */
  static async create(source: Program | string, { project = "app", stack = "dev", pulumi }: StackOptions = {}) {
    pulumi ??= await OfflinePulumi.create();
    const created = new TestStack(pulumi, pulumi.projectFolder(typeof source === "string" ? source : undefined));
    if (typeof source === "string") {
      supplyProvider(pulumi, "aws");
    } else {
      created.write("Pulumi.yaml", { name: project, runtime: { name: "nodejs", options: { typescript: false } } });
      created.write("package.json", { name: project });
      created.write("index.js", `require(${JSON.stringify(compiled(path.join(__dirname, "data-program.ts")))});`);
      created.setProgram(source);
    }
    await pulumi.initStack(created.folder, stack);
    return created;
  }

  /** Replaces the program of a stack that was created from data. */
  setProgram(program: Program) {
    const entries = Object.entries(program).map(([name, declaration]) => {
      const type = tokenOf(declaration.type);
      const provider = /^pulumi:providers:(\w+)$/.exec(type)?.[1] ?? /^(\w+):.*\//.exec(type)?.[1];
      const version = provider && (declaration.version ?? sdkVersion(provider));
      if (provider) supplyProvider(this.pulumi, provider, version);
      return [name, { ...declaration, type, version }];
    });
    this.write("program.json", Object.fromEntries(entries));
  }

  preview(options?: PolicyOptions) {
    return this.deploy(["preview"], options);
  }

  /** Skips the preview, which halves the time. Stack rules then run after the deployment. */
  up(options?: PolicyOptions) {
    return this.deploy(["up", "--yes", "--skip-preview"], options);
  }

  async refresh() {
    succeeded(await this.run(["refresh", "--yes", "--skip-preview"]));
  }

  /** The text of `pulumi stack export`. */
  async export(...args: string[]) {
    return succeeded(await this.run(["stack", "export", ...args])).stdout;
  }

  run(args: string[], env?: NodeJS.ProcessEnv) {
    return this.pulumi.run(args, { cwd: this.folder, env });
  }

  /** Writes a file in the project, as JSON unless it is text, and gives its path. */
  write(name: string, contents: string | object) {
    const file = path.join(this.folder, name);
    writeFileSync(file, typeof contents === "string" ? contents : JSON.stringify(contents));
    return file;
  }

  private async deploy(command: string[], { pack = ROOT, config, args = [] }: PolicyOptions = {}): Promise<Result> {
    const log = path.join(this.folder, "events.jsonl");
    rmSync(log, { force: true });
    const flags = [
      ...(pack ? ["--policy-pack", pack] : []),
      ...(config ? ["--policy-pack-config", this.write("policy-config.json", config)] : []),
      ...["--event-log", log, "--color", "never"],
    ];
    // The CLI has --event-log only among its debug commands.
    const outcome = await this.run([...command, ...flags, ...args], { PULUMI_DEBUG_COMMANDS: "true" });
    return { ...outcome, ...readPolicyEvents(log) };
  }
}
