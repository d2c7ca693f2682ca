import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyTwice, settingTwice } from "./_service-shapes";

const encryption = (catalogEncryptionMode: string) =>
  declare("glue.DataCatalogEncryptionSettings", {
    dataCatalogEncryptionSettings: {
      connectionPasswordEncryption: { returnConnectionPasswordEncrypted: false },
      encryptionAtRest: { catalogEncryptionMode },
    },
  });

export const scenarios: Scenario[] = [
  settingTwice("glue-catalog-encryption-twice", encryption, ["SSE-KMS", "DISABLED"]),
  {
    ...policyTwice("glue-resource-policy-twice", (policy) => declare("glue.ResourcePolicy", { policy }), [
      "glue:GetTable",
      "glue:CreateTable",
    ]),
    singleton: true,
    expect: { fails: /Policy already exists/ },
  },
];
