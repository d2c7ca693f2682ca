import assert from "node:assert/strict";
import { ROOT } from "../../tools/paths";
import { succeeded } from "../../tools/process";
import { TestStack } from "../e2e/support/stack";
import { emptyPack } from "./empty-pack";
import { millisecondsOf, sideBySide, type Figure } from "./measure";
import { PROGRAMS } from "./programs";

export async function benchPreview(): Promise<Figure[]> {
  const stack = await TestStack.create(PROGRAMS.services(2000));
  const timeOf = (pack: string) => () =>
    millisecondsOf(async () => {
      const { violations } = succeeded(await stack.preview({ pack, config: { all: "advisory" } }));
      assert.equal(violations.length > 0, pack === ROOT, "only our pack finds the program's conflicts");
    });
  const figure = await sideBySide(5, timeOf(ROOT), timeOf(emptyPack(stack.pulumi)));
  return [{ title: "Preview of 2,000 resources, against an empty pack", unit: "ms", limit: 1.2, ...figure }];
}
