import { PolicyPack } from "@pulumi/policy";
import { journalledPolicies } from "./pack/journal";
import { policies } from "./pack/policies";

new PolicyPack("steady-state", {
  displayName: "steady-state",
  description: "Finds AWS programs that will never settle, and says what to change.",
  provider: "aws",
  policies: journalledPolicies() ?? policies,
});
