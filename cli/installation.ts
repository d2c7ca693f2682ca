import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const parent = join(__dirname, "..");

/** The folder of this package, which is also the policy pack. Built code lies one level deeper than its source. */
export const packageRoot: string = existsSync(join(parent, "PulumiPolicy.yaml")) ? parent : join(parent, "..");

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")) as { version: string }).version;
}
