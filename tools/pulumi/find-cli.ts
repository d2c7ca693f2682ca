import path from "node:path";
import { CACHE, condaPrefix } from "../conda";
import { findProgram, npm, succeeded } from "../process";

/** The `pulumi` on PATH; else conda-forge's; else the one that the makers' npm package downloads. */
export async function findCli(): Promise<string> {
  const cli = findProgram("pulumi") ?? findProgram("pulumi", [await installCli()]);
  if (!cli) throw new Error("The Pulumi CLI could not be installed. Put `pulumi` on PATH and try again.");
  return cli;
}

/** Gives the folder that holds the CLI. */
async function installCli(): Promise<string> {
  // Pinned: newer CLIs start a pack through a call that our language host does not have.
  if (findProgram("micromamba")) return path.join(condaPrefix("pulumi", ["pulumi-core=3.125"]), "bin");

  // The package is a launcher. On first use it downloads the official CLI into PULUMI_HOME/versions.
  const home = path.join(CACHE, "pulumi-from-npm");
  const env = { ...process.env, PULUMI_HOME: home, PULUMI_SKIP_UPDATE_CHECK: "true" };
  console.error("No `pulumi` on PATH: using the npm package `pulumi`, which downloads the CLI once.");
  const { stdout } = succeeded(await npm(["exec", "--yes", "--package=pulumi", "--", "pulumi", "version"], { env }));
  const version = /^v(\S+)\s*$/m.exec(stdout)?.[1] ?? "";
  return path.join(home, "versions", version, "bin");
}
