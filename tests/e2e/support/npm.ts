import { readdirSync } from "node:fs";
import path from "node:path";
import { npm, succeeded } from "../../../tools/process";

/** Installs take what they can from npm's cache, and the rest from the registry that the machine is set up for. */
export const NPM_ENV = {
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

export const INSTALL_TIMEOUT_MS = 10 * 60_000;

export const npmIn = async (cwd: string, ...args: string[]) =>
  succeeded(await npm(args, { cwd, env: { ...process.env, ...NPM_ENV } }));

/** The names of the packages at the top of a folder's node_modules. */
export function installedIn(folder: string) {
  const modules = path.join(folder, "node_modules");
  return readdirSync(modules).flatMap((name) =>
    name.startsWith("@") ? readdirSync(path.join(modules, name)).map((inner) => `${name}/${inner}`) : name,
  );
}
