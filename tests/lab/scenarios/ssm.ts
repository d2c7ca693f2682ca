import { declare } from "../../support/program";
import type { Scenario } from "../scenario";

const parameter = (value: string, props = {}) =>
  declare("ssm.Parameter", { name: "%scope%", type: "String", value, ...props });

export const scenarios: Scenario[] = [
  {
    id: "ssm-parameter-same-name-twice",
    shared: { first: parameter("a") },
    program: { second: parameter("b", { overwrite: true }) },
    fixed: { second: parameter("b", { overwrite: true, name: "%name%" }) },
    controls: {
      "no-overwrite": {
        program: { second: parameter("b") },
        expect: { fails: /ParameterAlreadyExists/ },
        pack: "blocks",
      },
    },
  },
];
