// Checks the advice for two resources of one name: renaming one deletes the object that both stood for.

import { declare, type Declaration } from "../../support/program";
import type { Scenario } from "../scenario";

function renaming(id: string, make: (name: string) => Declaration): Scenario {
  return {
    id,
    name: "rename",
    shared: { first: make("%scope%") },
    after: [{ program: { second: make("%scope%") } }],
    program: { second: make("%name%") },
    expect: "settles-late",
    pack: "silent",
  };
}

export const scenarios: Scenario[] = [
  renaming("ssm-parameter-same-name-twice", (name) =>
    declare("ssm.Parameter", { name, type: "String", value: "a", overwrite: true }),
  ),
  renaming("event-rule-same-name-twice", (name) =>
    declare("cloudwatch.EventRule", { name, scheduleExpression: "rate(5 minutes)" }),
  ),
];
