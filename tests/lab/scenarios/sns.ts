import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyScenarios } from "./_one-value";

const topic = (name: string, displayName: string) => declare("sns.Topic", { name, displayName });
const sms = (defaultSmsType: string) => declare("sns.SmsPreferences", { defaultSmsType });

export const scenarios: Scenario[] = [
  ...policyScenarios("sns-policy", ["sns:Publish", "sns:Subscribe"], {
    parent: declare("sns.Topic", { name: "%name%" }),
    type: "sns.TopicPolicy",
    link: { arn: "${parent.arn}" },
  }),
  {
    id: "sns-topic-same-name-twice",
    shared: { first: topic("%scope%", "Orders") },
    program: { second: topic("%scope%", "Refunds") },
    fixed: { second: topic("%name%", "Refunds") },
  },
  {
    id: "sns-sms-preferences-twice",
    singleton: true,
    shared: { first: sms("Promotional") },
    program: { second: sms("Transactional") },
    fixed: {},
  },
];
