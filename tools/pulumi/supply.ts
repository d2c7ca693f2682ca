// Plugins go into PULUMI_HOME/plugins, where the CLI takes them without the warning that it gives for one on PATH.

import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compiled } from "../compile";
import { findProgram } from "../process";

interface Plugin {
  readonly kind: "language" | "analyzer" | "resource";
  readonly name: string;
  readonly version: string;
  /** A file in ./plugins. */
  readonly source: string;
}

/** An official install has both beside the CLI. conda-forge's has neither. */
const HOSTS: readonly Plugin[] = [
  { kind: "language", name: "nodejs", version: "0.0.1", source: "language-host.ts" },
  { kind: "analyzer", name: "policy", version: "0.0.1", source: "policy-launcher.ts" },
];

const programOf = ({ kind, name }: Plugin): string => `pulumi-${kind}-${name}`;

export function supplyMissingHosts(home: string, cli: string): void {
  const besideCli = [path.dirname(realpathSync(cli))];
  for (const host of HOSTS) {
    if (!findProgram(programOf(host), besideCli)) supply(home, host);
  }
}

export function supplyStandInProvider(home: string, name: string, version: string): void {
  supply(home, { kind: "resource", name, version, source: "provider.ts" });
}

function supply(home: string, plugin: Plugin): void {
  const folder = path.join(home, "plugins", `${plugin.kind}-${plugin.name}-v${plugin.version}`);
  const launcher = path.join(folder, programOf(plugin));
  const script = compiled(path.join(__dirname, "plugins", plugin.source));
  mkdirSync(folder, { recursive: true });
  const code = `process.env.PLUGIN_VERSION = "${plugin.version}";\nrequire(${JSON.stringify(script)});\n`;
  writeFileSync(launcher, `#!/usr/bin/env node\n${code}`, { mode: 0o755 });
  if (process.platform === "win32") writeFileSync(`${launcher}.cmd`, `@node "%~dpn0" %*\r\n`);
}
