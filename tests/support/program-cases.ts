import assert from "node:assert/strict";
import { judge } from "./judge";
import { stackOf, type Deployment, type Program } from "./program";

export interface Case extends Deployment {
  program: Program;
  /** Every finding, as `rule id resource`. */
  findings: string[];
  /** Something that the first finding says. */
  says?: RegExp;
}

/** One test for each program, judged by all the rules, so that a second finding for one cause fails it. */
export function itReports(cases: Record<string, Case>) {
  for (const [title, { program, findings, says, ...deployment }] of Object.entries(cases)) {
    it(`reports ${title}`, () => {
      const found = judge(stackOf(program, deployment));
      assert.deepEqual(found.map(({ rule, id, resource }) => `${rule} ${id} ${resource}`).sort(), findings.toSorted());
      if (says) assert.match(`${found[0]?.problem}\nFix: ${found[0]?.fix}`, says);
    });
  }
}

export function itAccepts(programs: Record<string, Program>, deployment?: Deployment) {
  for (const [title, program] of Object.entries(programs)) {
    it(`accepts ${title}`, () => assert.deepEqual(judge(stackOf(program, deployment)), []));
  }
}
