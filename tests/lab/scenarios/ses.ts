import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { settingTwice, twice } from "./_service-shapes";

const ruleSet = declare("ses.ReceiptRuleSet", { ruleSetName: "%name%" });

export const scenarios: Scenario[] = [
  twice(
    "ses-mail-from-twice",
    (host) => declare("ses.MailFrom", { domain: "${identity.domain}", mailFromDomain: `${host}.%scope%.test` }),
    ["bounce", "mail"],
    { identity: declare("ses.DomainIdentity", { domain: "%scope%.test" }) },
  ),
  settingTwice(
    "ses-active-rule-set-twice",
    (ruleSetName) => declare("ses.ActiveReceiptRuleSet", { ruleSetName }),
    ["${a.id}", "${b.id}"],
    { a: ruleSet, b: ruleSet },
  ),
];
