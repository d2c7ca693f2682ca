import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyTwice } from "./_service-shapes";

export const scenarios: Scenario[] = [
  policyTwice(
    "efs-policy-twice",
    (policy) => declare("efs.FileSystemPolicy", { fileSystemId: "${files.id}", policy }),
    ["elasticfilesystem:ClientMount", "elasticfilesystem:ClientWrite"],
    { files: declare("efs.FileSystem") },
  ),
];
