import type { Rule } from "./core/rule";
import { duplicateOwner } from "./duplicate-owner";
import { exclusiveResourceConflict } from "./exclusive-resource-conflict";
import { inlineStandaloneConflict } from "./inline-standalone-conflict";
import { possibleConflict } from "./possible-conflict";
import { roleManagedPolicyConflict } from "./role-managed-policy-conflict";

export const rules: readonly Rule[] = [
  roleManagedPolicyConflict,
  inlineStandaloneConflict,
  exclusiveResourceConflict,
  duplicateOwner,
  possibleConflict,
];
