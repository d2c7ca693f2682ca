import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import path from "node:path";
import { OfflinePulumi } from "../../tools/pulumi/offline";
import { supplyProvider } from "./support/providers";

describe("the switch to a real AWS plugin", () => {
  // Any file will do: nothing starts it here.
  const E2E_AWS_PLUGIN = __filename;
  let pulumi: OfflinePulumi;
  beforeEach(async () => (pulumi = await OfflinePulumi.create()));

  it("puts the plugin where the CLI looks, and points it at moto", () => {
    supplyProvider(pulumi, "aws", "7.0.0", { E2E_AWS_PLUGIN, E2E_MOTO_URL: "http://127.0.0.1:5000" });
    const link = path.join(pulumi.home, "plugins/resource-aws-v7.0.0/pulumi-resource-aws");
    assert.equal(realpathSync(link), realpathSync(E2E_AWS_PLUGIN));
    assert.equal(pulumi.env.AWS_ENDPOINT_URL, "http://127.0.0.1:5000");
  });

  it("refuses a real plugin without moto", () => {
    assert.throws(() => supplyProvider(pulumi, "aws", "7.0.0", { E2E_AWS_PLUGIN }), /needs E2E_MOTO_URL/);
  });
});
