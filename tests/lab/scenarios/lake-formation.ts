import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { roleArn, settingTwice } from "./_service-shapes";

const admins = (roles: string[]) => declare("lakeformation.DataLakeSettings", { admins: roles.map(roleArn) });

export const scenarios: Scenario[] = [
  {
    ...settingTwice("lake-formation-settings-twice", admins, [["a"], ["b"], ["a", "b"]]),
    controls: {
      "admins-unset": {
        program: { first: admins(["a"]), second: declare("lakeformation.DataLakeSettings") },
        expect: "settles-late",
        pack: "warns",
      },
    },
  },
];
