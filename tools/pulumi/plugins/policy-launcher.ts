// Starts the pack in the working directory, as the official launcher does: with the runner of the pack's own SDK.

import { createRequire } from "node:module";
import path from "node:path";
import { exitWithParent } from "./lifetime";

exitWithParent();
createRequire(path.resolve("package.json"))("@pulumi/pulumi/cmd/run-policy-pack");
