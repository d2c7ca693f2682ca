import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaPrefix } from "../../../tools/conda";

export const VERSIONS = {
  opentofu: "1.11.5",
  "terraform-provider-aws": "6.46.0",
  "terraform-provider-vault": "5.9.0",
  moto: "5.1.22",
  vault: "2.0.1",
};

/** A path in the lab's environment, which is installed on first use. */
export function installed(...path: string[]): string {
  const packages = Object.entries(VERSIONS).map(([name, version]) => `${name}=${version}`);
  return join(condaPrefix("lab", packages), ...path);
}

export function providerBinary(pkg: string): string {
  const name = `terraform-provider-${pkg}` as keyof typeof VERSIONS;
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  const folder = installed("plugins", "registry.terraform.io", "hashicorp", pkg, VERSIONS[name], platform);
  return join(folder, `${name}_v${VERSIONS[name]}`);
}

/** Something slow to learn about the tools, kept beside them. */
export async function cached(name: string, learn: () => Promise<Buffer | string>): Promise<Buffer> {
  const file = installed(name);
  if (!existsSync(file)) {
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, await learn());
    renameSync(draft, file);
  }
  return readFileSync(file);
}
