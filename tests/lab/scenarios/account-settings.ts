import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { roleArn, settingTwice } from "./_service-shapes";

const contact = (name: string) =>
  declare("account.AlternativeContact", {
    alternateContactType: "BILLING",
    name,
    title: "Finance",
    emailAddress: "billing@example.test",
    phoneNumber: "+12025550100",
  });

const invocationLogging = (keyPrefix: string) =>
  declare("bedrockmodel.InvocationLoggingConfiguration", {
    loggingConfig: {
      embeddingDataDeliveryEnabled: true,
      imageDataDeliveryEnabled: true,
      textDataDeliveryEnabled: true,
      videoDataDeliveryEnabled: true,
      s3Config: { bucketName: "invocations", keyPrefix },
    },
  });

export const scenarios: Scenario[] = [
  settingTwice("alternate-contact-twice", contact, ["Accounts", "Treasury"]),
  settingTwice("ebs-encryption-by-default-twice", (enabled) => declare("ebs.EncryptionByDefault", { enabled }), [
    undefined,
    false,
  ]),
  settingTwice("bedrock-invocation-logging-twice", invocationLogging, ["a", "b"]),
  {
    ...settingTwice("config-recorder-twice", (name) => declare("cfg.Recorder", { name, roleArn: roleArn("config") }), [
      "a",
      "b",
    ]),
    expect: { fails: /MaxNumberOfConfigurationRecordersExceeded/ },
  },
];
