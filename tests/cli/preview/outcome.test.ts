import assert from "node:assert/strict";
import { parsePolicyConfig } from "../../../cli/config/policy-config";
import { outcomeOf } from "../../../cli/preview/outcome";
import { ROLE_RULE } from "../support/state";

// Endings that the CLI cannot be made to produce on demand.
describe("the outcome of a preview", () => {
  const failuresOf = (status: number, config: object, stackRules: string[], blockingPacks: string[] = []) => {
    const events = { urns: new Set<string>(), blockingPacks, errors: 0, finished: true };
    const journal = { judged: [], stackRules: new Set(stackRules), started: true };
    return outcomeOf({ status }, events, journal, parsePolicyConfig(JSON.stringify(config), "config")).failures;
  };
  const stackRule = { all: "disabled", [ROLE_RULE]: "advisory" };
  const UNCHECKED = ["pulumi preview ended before the pack had checked the whole stack."];

  it("is a failure if an enabled stack rule never ran, whatever Pulumi's exit code", () => {
    assert.deepEqual(failuresOf(0, stackRule, [ROLE_RULE]), []);
    assert.deepEqual(failuresOf(0, stackRule, []), UNCHECKED);
    assert.deepEqual(failuresOf(255, stackRule, [], ["steady-state"]), UNCHECKED);
  });

  it("needs no stack check when only resource rules are enabled", () => {
    assert.deepEqual(failuresOf(0, { all: "disabled", "policy-document-invalid": "mandatory" }, []), []);
  });
});
