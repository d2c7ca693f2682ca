// Starts the pack in the working directory, as the official launcher does: with the runner of the pack's own SDK.

import { createRequire } from "node:module";
import path from "node:path";

// After `pulumi policy publish`, CLI 3.125 exits without stopping the pack.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(), 1000).unref();

createRequire(path.resolve("package.json"))("@pulumi/pulumi/cmd/run-policy-pack");
