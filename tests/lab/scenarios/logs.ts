import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { allowing, policyTwice, roleArn } from "./_service-shapes";

const logPolicy = (policyName: string, action: string) =>
  declare("cloudwatch.LogResourcePolicy", { policyName, policyDocument: allowing(action) });

const destination = declare("cloudwatch.LogDestination", {
  name: "%name%",
  roleArn: roleArn("logs"),
  targetArn: "arn:aws:kinesis:us-east-1:123456789012:stream/logs",
});

export const scenarios: Scenario[] = [
  {
    id: "log-resource-policy-same-name-twice",
    shared: { first: logPolicy("%scope%", "logs:PutLogEvents") },
    program: { second: logPolicy("%scope%", "logs:CreateLogStream") },
    fixed: { second: logPolicy("%name%", "logs:CreateLogStream") },
  },
  policyTwice(
    "log-destination-policy-twice",
    (accessPolicy) =>
      declare("cloudwatch.LogDestinationPolicy", { destinationName: "${destination.name}", accessPolicy }),
    ["logs:PutSubscriptionFilter", "logs:PutAccountPolicy"],
    { destination },
  ),
];
