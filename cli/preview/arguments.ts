// The user's arguments for Pulumi, as far as they meet ours.

import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError } from "../exit";
import { packageRoot } from "../installation";

interface LocalPack {
  readonly folder: string;
  readonly config?: string;
}

export interface PulumiArguments {
  /** What is passed on unchanged. */
  readonly rest: readonly string[];
  readonly workingFolder: string;
  readonly otherPacks: readonly LocalPack[];
  /** A `--policy-pack-config` that is meant for this pack. */
  readonly ownConfig?: string;
  readonly eventLog?: string;
  /** Whether the preview is limited to some resources. */
  readonly targeted: boolean;
}

const TAKEN_OVER = /^(--policy-pack|--policy-pack-config|--event-log)(?:=(.*))?$/s;
const WORKING_FOLDER = /^(?:--cwd(?:=(.*))?|-C(?:=?(.+))?)$/s;
const TARGETING = /^(-t|--(target|target-replace|exclude)(=|$))/;

export function readPulumiArguments(given: readonly string[]): PulumiArguments {
  const rest: string[] = [];
  const values: Record<string, string[]> = {};
  let workingFolder = process.cwd();
  for (let index = 0; index < given.length; index++) {
    const argument = given[index] as string;
    const [, flag, attached] = TAKEN_OVER.exec(argument) ?? [];
    if (flag) {
      const value = attached ?? given[++index];
      if (value === undefined) throw new CommandError(`Pulumi's ${flag} needs a value.`);
      (values[flag] ??= []).push(value);
      continue;
    }
    const folder = WORKING_FOLDER.exec(argument);
    if (folder) workingFolder = resolve(folder[1] ?? folder[2] ?? given[index + 1] ?? "");
    rest.push(argument);
  }

  const absolute = (path: string | undefined): string | undefined => (path ? resolve(workingFolder, path) : undefined);
  const packs = pairUp(values["--policy-pack"] ?? [], values["--policy-pack-config"] ?? []);
  const own = packs.filter(({ folder }) => isThisPack(resolve(workingFolder, folder)));
  return {
    rest,
    workingFolder,
    otherPacks: packs.filter((pack) => !own.includes(pack)),
    ownConfig: absolute(own[0]?.config),
    eventLog: absolute(values["--event-log"]?.at(-1)),
    targeted: rest.some((argument) => TARGETING.test(argument)),
  };
}

/** The flags that run these packs. Pulumi wants a configuration for all of them or none. */
export function packFlags(packs: readonly LocalPack[], emptyConfig: string): string[] {
  return packs.flatMap(({ folder, config = emptyConfig }) => [
    `--policy-pack=${toField(folder)}`,
    `--policy-pack-config=${toField(config)}`,
  ]);
}

function pairUp(packValues: readonly string[], configValues: readonly string[]): LocalPack[] {
  const [folders, configs] = [packValues.flatMap(fieldsOf), configValues.flatMap(fieldsOf)];
  if (folders.length === 0 && configs.length === 1) return [{ folder: packageRoot, config: configs[0] }];
  if (configs.length > 0 && configs.length !== folders.length) {
    throw new CommandError(
      "Give Pulumi one --policy-pack-config for each --policy-pack. This pack's goes in --config.",
    );
  }
  return folders.map((folder, index) => ({ folder, config: configs[index] }));
}

const isThisPack = (folder: string): boolean =>
  existsSync(folder) && realpathSync(folder) === realpathSync(packageRoot);

// Pulumi reads each of these two flags as a line of CSV.

function fieldsOf(line: string): string[] {
  const fields = [...line.matchAll(/"((?:[^"]|"")*)"|[^,]+/g)];
  return fields.map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare);
}

const toField = (text: string): string => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
