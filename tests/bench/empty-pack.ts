import { writeFileSync } from "node:fs";
import path from "node:path";
import type { OfflinePulumi } from "../../tools/pulumi/offline";

const FILES = {
  "PulumiPolicy.yaml": "runtime: nodejs\n",
  "package.json": JSON.stringify({ name: "empty", version: "1.0.0" }),
  "index.js": `new (require("@pulumi/policy").PolicyPack)("empty", {
    policies: [{ name: "nothing", description: "Does nothing.", validateResource() {} }],
  });`,
};

/** A precompiled pack with one policy that does nothing, on the same node_modules as ours. */
export function emptyPack(pulumi: OfflinePulumi) {
  const folder = pulumi.projectFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(folder, name), text);
  return folder;
}
