import { rules } from "../../rules";
import type { Stack } from "../../rules/core/resource";
import type { Rule, Switches } from "../../rules/core/rule";

/** Every finding of the rules (all of them, by default), with its rule and its resource's logical name. */
export function judge(stack: Stack, chosen: readonly Rule[] = rules, switches: Switches = {}) {
  return chosen.flatMap((rule) =>
    [
      ...stack.resources.flatMap((resource) => rule.checkResource?.(resource, switches) ?? []),
      ...(rule.checkStack?.(stack) ?? []),
    ].map((finding) => ({
      ...finding,
      rule: rule.name,
      resource: stack.get(finding.urn)!.name,
      blocks: rule.level === "mandatory" && !finding.advisoryOnly,
    })),
  );
}
