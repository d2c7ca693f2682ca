// The provider is the stand-in, unless E2E_AWS_PLUGIN names a real pulumi-resource-aws and E2E_MOTO_URL a moto server.

import { existsSync } from "node:fs";
import { sdkVersion, type OfflinePulumi } from "../../../tools/pulumi/offline";
import { linkPlugin } from "../../../tools/pulumi/supply";

export function supplyProvider(pulumi: OfflinePulumi, name: string, version = sdkVersion(name), env = process.env) {
  const { E2E_AWS_PLUGIN: plugin, E2E_MOTO_URL: moto = "" } = env;
  if (name !== "aws" || !plugin) return pulumi.standInFor(name, version);
  if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(moto)) {
    throw new Error("E2E_AWS_PLUGIN needs E2E_MOTO_URL, in the form http://127.0.0.1:PORT.");
  }
  if (!existsSync(plugin)) throw new Error(`E2E_AWS_PLUGIN is ${plugin}, which does not exist.`);

  linkPlugin(pulumi.home, { kind: "resource", name, version }, plugin);
  Object.assign(pulumi.env, {
    AWS_ENDPOINT_URL: moto,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    // Any request that ignores the endpoint still stays on this machine.
    HTTP_PROXY: moto,
    HTTPS_PROXY: moto,
    NO_PROXY: "127.0.0.1",
  });
}
