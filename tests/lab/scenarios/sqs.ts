import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyScenarios, twiceScenario } from "./_one-value";

const link = { queueUrl: "${parent.url}" };

const redrive = (maxReceiveCount: number) => ({
  redrivePolicy: JSON.stringify({
    deadLetterTargetArn: "arn:aws:sqs:us-east-1:123456789012:%scope%dead",
    maxReceiveCount,
  }),
});

export const scenarios: Scenario[] = [
  ...policyScenarios("sqs-policy", ["sqs:SendMessage", "sqs:ReceiveMessage"], {
    parent: declare("sqs.Queue", { name: "%name%" }),
    type: "sqs.QueuePolicy",
    link,
  }),
  twiceScenario("sqs-redrive-twice", {
    shared: { dead: declare("sqs.Queue", { name: "%scope%dead" }) },
    // moto gives the policy back with spaces in it, which would make the queue loop by itself.
    parent: declare("sqs.Queue", { name: "%name%" }, { ignoreChanges: ["redrivePolicy"] }),
    type: "sqs.RedrivePolicy",
    link,
    one: redrive(3),
    other: redrive(5),
  }),
];
