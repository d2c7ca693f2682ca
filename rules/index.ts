import type { Rule } from "./core/rule";
import { duplicateOwner } from "./duplicate-owner";
import { exclusiveResourceConflict } from "./exclusive-resource-conflict";
import { inlineStandaloneConflict } from "./inline-standalone-conflict";
import { policyDocumentCanonical } from "./policy-document-canonical";
import { policyDocumentDrift } from "./policy-document-drift";
import { policyDocumentIgnored } from "./policy-document-ignored";
import { policyDocumentInvalid } from "./policy-document-invalid";
import { possibleConflict } from "./possible-conflict";
import { roleManagedPolicyConflict } from "./role-managed-policy-conflict";

export const rules: readonly Rule[] = [
  roleManagedPolicyConflict,
  inlineStandaloneConflict,
  exclusiveResourceConflict,
  duplicateOwner,
  possibleConflict,
  policyDocumentDrift,
  policyDocumentCanonical,
  policyDocumentInvalid,
  policyDocumentIgnored,
];
