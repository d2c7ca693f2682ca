import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyTwice } from "./_service-shapes";

export const scenarios: Scenario[] = [
  policyTwice(
    "kinesis-policy-twice",
    (policy) => declare("kinesis.ResourcePolicy", { resourceArn: "${stream.arn}", policy }),
    ["kinesis:GetRecords", "kinesis:PutRecord"],
    { stream: declare("kinesis.Stream", { name: "%name%", shardCount: 1 }) },
  ),
];
