import assert from "node:assert/strict";
import { declare, secret } from "../support/program";
import { CANONICAL, DRIFT } from "./support/programs";
import { TestStack } from "./support/stack";

// The real provider turns an object into text, unless its own configuration is unknown. The stand-in never does.
describe("remediation of a document that is an object", function () {
  this.timeout(300_000);

  const config = { [DRIFT]: "remediate", [CANONICAL]: "remediate" };
  const statement = (externalIds: any, Resource = "*") => ({
    Effect: "Allow",
    Principal: "*",
    Action: ["s3:GetObject"],
    Resource,
    Condition: { StringEquals: { "sts:ExternalId": externalIds } },
  });
  const policy = (Statement: any) => declare("s3.Bucket", { policy: { Statement } });

  it("keeps a secret that lies inside a rewritten part", async () => {
    const stack = await TestStack.create({
      unwrapped: policy([statement([secret("hunter2")])]),
      moved: policy([statement(["a", "a", secret("hunter2")])]),
      wrapped: policy(statement(secret("hunter2"))),
    });
    const result = await stack.up({ config });
    assert.deepEqual([result.exitCode, result.violations, result.remediations.length], [0, [], 6], result.output);
    assert.doesNotMatch(result.output + (await stack.export()), /hunter2/);
    assert.match(await stack.export("--show-secrets"), /hunter2/);
  });

  it("mends the known parts in a first preview", async () => {
    const stack = await TestStack.create({
      bucket: declare("s3.Bucket"),
      policy: policy([statement("a", "${bucket.arn}")]),
    });
    const result = await stack.preview({ config });
    assert.deepEqual([result.exitCode, result.violations, result.remediations.length], [0, [], 2], result.output);
  });
});
