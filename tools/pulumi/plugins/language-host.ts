// Runs a Node.js program with the runner of the program's own SDK.

import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import { GetRequiredPluginsResponse, RunResponse, type RunRequest } from "@pulumi/pulumi/proto/language_pb";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "./serve";

/** The runner's exit code when it has already told the user what went wrong. */
const ALREADY_REPORTED = 32;

async function run(request: RunRequest): Promise<RunResponse> {
  const info = request.getInfo();
  if (!info) throw new Error("This Pulumi CLI is too old for the offline language host.");
  const cwd = info.getProgramDirectory();
  const args = [
    require.resolve("@pulumi/pulumi/cmd/run", { paths: [cwd] }),
    `--engine=${process.argv.at(-1)}`,
    `--monitor=${request.getMonitorAddress()}`,
    `--organization=${request.getOrganization()}`,
    `--project=${request.getProject()}`,
    `--stack=${request.getStack()}`,
    `--root-directory=${info.getRootDirectory()}`,
    `--parallel=${request.getParallel()}`,
    ...(request.getDryrun() ? ["--dry-run"] : []),
    info.getEntryPoint(),
  ];
  const env = {
    ...process.env,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(request.getConfigsecretkeysList()),
    ...(info.getOptions()?.toJavaScript().typescript !== false && { PULUMI_NODEJS_TYPESCRIPT: "true" }),
  };
  const [code] = await once(spawn(process.execPath, args, { cwd, env, stdio: "inherit" }), "exit");
  if (code === 0 || code === ALREADY_REPORTED) return new RunResponse().setBail(code !== 0);
  return new RunResponse().setError(`Program exited with non-zero exit code: ${code}`);
}

serve(LanguageRuntimeService, { run, getRequiredPlugins: () => new GetRequiredPluginsResponse() });
