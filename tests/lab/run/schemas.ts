import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { compactSchema, type Schemas } from "../translate/schema";
import { Sandbox, sourceOf } from "./sandbox";
import { installed } from "./tools";

const LIMIT_MS = 300_000;

/** Asks the providers once, in `folder`, and keeps the answer beside them. */
export async function loadSchemas(folder: string): Promise<Schemas> {
  const cache = installed("schemas-1.json");
  if (existsSync(cache)) return JSON.parse(readFileSync(cache, "utf8"));

  const providers = ["aws", "vault"].map((pkg) => ({ name: pkg, pkg, config: {} }));
  const sandbox = new Sandbox(folder, LIMIT_MS);
  try {
    await sandbox.start(providers);
    const { succeeded, stdout, stderr } = await sandbox.tofu("providers", "schema", "-json");
    if (!succeeded) throw new Error(`Cannot read the providers' schemas:\n${stderr}`);
    const full = JSON.parse(stdout).provider_schemas;
    const schemas = Object.fromEntries(providers.map((use) => [use.pkg, compactSchema(full[sourceOf(use)])]));
    writeFileSync(`${cache}.${process.pid}`, JSON.stringify(schemas));
    renameSync(`${cache}.${process.pid}`, cache);
    return schemas;
  } finally {
    sandbox.stop();
  }
}
