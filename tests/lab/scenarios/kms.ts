import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyScenarios } from "./_one-value";

export const scenarios: Scenario[] = policyScenarios("kms-policy", ["kms:*", "*"], {
  parent: declare("kms.Key"),
  type: "kms.KeyPolicy",
  link: { keyId: "${parent.id}" },
});
