import { compactSchema, type Schemas } from "../translate/schema";
import { Sandbox, sourceOf } from "./sandbox";
import { cached } from "./tools";

const LIMIT_MS = 300_000;

export async function loadSchemas(folder: string): Promise<Schemas> {
  // The number stands for the form that compactSchema gives.
  return JSON.parse(String(await cached("schemas-1.json", () => askProviders(folder))));
}

async function askProviders(folder: string): Promise<string> {
  const providers = ["aws", "vault"].map((pkg) => ({ name: pkg, pkg, config: {} }));
  const sandbox = new Sandbox(folder, LIMIT_MS);
  try {
    await sandbox.start(providers);
    const { succeeded, stdout, stderr } = await sandbox.tofu("providers", "schema", "-json");
    if (!succeeded) throw new Error(`Cannot read the providers' schemas:\n${stderr}`);
    const full = JSON.parse(stdout).provider_schemas;
    return JSON.stringify(Object.fromEntries(providers.map((use) => [use.pkg, compactSchema(full[sourceOf(use)])])));
  } finally {
    sandbox.stop();
  }
}
