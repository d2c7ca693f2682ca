// `npm run configs` rewrites configs/ after a change to the rules.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { rules } from "../../rules";
import { ROOT } from "../paths";
import { configFiles } from "./files";

async function main(): Promise<void> {
  for (const [name, contents] of Object.entries(configFiles(rules))) {
    const filepath = path.join(ROOT, "configs", name);
    const options = { ...(await resolveConfig(filepath)), filepath };
    writeFileSync(filepath, await format(JSON.stringify(contents), options));
  }
}

void main();
