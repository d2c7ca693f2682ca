import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../paths";
import { run, succeeded, type Outcome, type RunOptions } from "../process";
import { findCli } from "./find-cli";
import { supplyMissingHosts, supplyStandInProvider } from "./supply";

const PROVIDER_SDKS = { "@pulumi/aws": "aws", "pulumi-aws-v6": "aws", "@pulumi/vault": "vault" };

const homes: string[] = [];
process.once("exit", () => homes.forEach((home) => rmSync(home, { recursive: true, force: true })));

/** The real Pulumi CLI with a temporary home and a file backend. It needs no login and no cloud. */
export class OfflinePulumi {
  /** The whole environment for the CLI, or for a program that starts `pulumi` from PATH. */
  readonly env: NodeJS.ProcessEnv;

  private constructor(
    readonly cli: string,
    /** PULUMI_HOME and the backend. It is deleted when this process exits. */
    readonly home: string,
  ) {
    // The user's own login, backend and AWS credentials stay out of reach.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(PULUMI_|AWS_|PATH$)/i.test(name));
    this.env = {
      ...Object.fromEntries(inherited),
      PATH: [process.env.PATH, path.dirname(cli)].join(path.delimiter),
      PULUMI_HOME: home,
      PULUMI_BACKEND_URL: `file://${home.replaceAll(path.sep, "/")}`,
      PULUMI_CONFIG_PASSPHRASE: "offline",
      PULUMI_SKIP_UPDATE_CHECK: "true",
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
      // A real provider on PATH would win over the stand-in.
      PULUMI_IGNORE_AMBIENT_PLUGINS: "true",
      AWS_CONFIG_FILE: devNull,
      AWS_SHARED_CREDENTIALS_FILE: devNull,
      AWS_EC2_METADATA_DISABLED: "true",
    };
  }

  static async create(): Promise<OfflinePulumi> {
    const cli = await findCli();
    const home = realpathSync(mkdtempSync(path.join(tmpdir(), "steady-state-")));
    homes.push(home);
    supplyMissingHosts(home, cli);
    // The official language host asks for the plugin of every provider SDK in node_modules, used or not.
    for (const [sdk, provider] of Object.entries(PROVIDER_SDKS)) supplyStandInProvider(home, provider, versionOf(sdk));
    return new OfflinePulumi(cli, home);
  }

  /** Makes the stand-in answer for a provider, by default in the version that the installed SDK asks for. */
  standInFor(provider: string, version = sdkVersion(provider)): void {
    supplyStandInProvider(this.home, provider, version);
  }

  run(args: readonly string[], { cwd = this.home, env }: RunOptions = {}): Promise<Outcome> {
    return run(this.cli, ["--non-interactive", ...args], { cwd, env: { ...this.env, ...env } });
  }

  /** A temporary project folder that uses the checkout's node_modules: a copy of `source`, or else empty. */
  projectFolder(source?: string): string {
    const folder = path.join(mkdtempSync(path.join(this.home, "project-")), "program");
    mkdirSync(folder);
    if (source) cpSync(source, folder, { recursive: true, filter: (file) => path.basename(file) !== "node_modules" });
    symlinkSync(path.join(ROOT, "node_modules"), path.join(folder, "node_modules"), "junction");
    return folder;
  }

  async initStack(folder: string, stack = "dev"): Promise<void> {
    succeeded(await this.run(["stack", "init", stack], { cwd: folder }));
  }
}

export function sdkVersion(provider: string): string {
  return versionOf(`@pulumi/${provider}`);
}

function versionOf(installed: string): string {
  const manifest = path.join(ROOT, "node_modules", installed, "package.json");
  return (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version;
}
