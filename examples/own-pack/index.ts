import { PolicyPack, type ResourceValidationPolicy } from "@pulumi/policy";
import { policies, type SteadyStateConfig } from "pulumi-policy-steady-state";

const roleHasOwner: ResourceValidationPolicy = {
  name: "role-has-owner",
  description: "Every role names the team that owns it.",
  enforcementLevel: "advisory",
  validateResource: ({ type, props }, report) => {
    if (type === "aws:iam/role:Role" && !props.tags?.owner) report("Add an owner tag.");
  },
};

// A misspelt rule or option is a type error here.
const config: SteadyStateConfig = {
  "policy-document-canonical": "remediate",
  "role-managed-policy-conflict": {
    enforcementLevel: "mandatory",
    exempt: [{ urn: "*::legacy-*", reason: "These roles go when the old cluster does." }],
  },
};

new PolicyPack("platform", { policies: [...policies, roleHasOwner] }, config);
