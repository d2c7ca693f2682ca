import assert from "node:assert/strict";
import { AWS_SDKS } from "./sdk-schema";

describe("the SDK reader that checks our tables", () => {
  const role = "aws:iam/role:Role";
  for (const sdk of Object.values(AWS_SDKS)) {
    it(`finds what ${sdk.name} has`, () => {
      assert.ok(sdk.hasType(role));
      assert.ok(sdk.hasInput(role, "inlinePolicies[].policy"));
      assert.ok(sdk.hasInput("aws:eks/nodeGroup:NodeGroup", "launchTemplate.version"));
      assert.ok(sdk.hasInput("pulumi:providers:aws", "ignoreTags.keyPrefixes[]"));
      assert.ok(sdk.hasOutput(role, "arn"));
    });

    it(`refuses what ${sdk.name} lacks`, () => {
      assert.ok(!sdk.hasType("aws:iam/role:Roles"));
      assert.ok(!sdk.hasOutput(role, "url"));
      for (const pattern of ["arn", "name[]", "inlinePolicies.policy", "inlinePolicies[].document", "name.first"]) {
        assert.ok(!sdk.hasInput(role, pattern), pattern);
      }
    });
  }
});
