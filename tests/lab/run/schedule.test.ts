import assert from "node:assert/strict";
import { declare } from "../../support/program";
import { trialsOf, type Scenario, type Trial } from "../scenario";
import { BatchFailure } from "./batch";
import { batchesOf, regroup } from "./schedule";

const schemas = {
  aws: { config: { fields: { region: "string" as const } }, resources: { aws_vpc: { fields: {}, version: 0 } } },
};
const trials = (id: string, changes: Partial<Scenario> = {}) =>
  trialsOf("ec2", { id, program: { vpc: declare("ec2.Vpc") }, ...changes });
const ids = (batch: Trial[]) => batch.map(({ id }) => id).join("");

describe("the lab's batches", () => {
  it("keep apart singletons of one setting, and singletons from the rest", () => {
    const all = [
      ...trials("a"),
      ...trials("b", { singleton: true, fixed: { vpc: declare("ec2.Vpc") } }),
      ...trials("c", { singleton: "shared" }),
      ...trials("d", { singleton: "shared" }),
      ...trials("e"),
    ];
    assert.deepEqual(batchesOf(all, schemas).map(ids), ["ae", "bc", "bd"]);
  });

  it("keep apart procedures and provider configurations", () => {
    const west = declare("pulumi:providers:aws", { region: "us-west-2" });
    const all = [
      ...trials("a"),
      ...trials("b", { stored: { in: "state", values: {} } }),
      ...trials("c", { program: { west, vpc: declare("ec2.Vpc", {}, { provider: "west" }) } }),
    ];
    assert.deepEqual(batchesOf(all, schemas).map(ids), ["a", "b", "c"]);
  });

  const left = ["a", "b", "c"].flatMap((id) => trials(id));
  const after = (members: Trial[], suspects: Trial[], timedOut = false) => {
    const { blamed, again } = regroup(members, new BatchFailure("", suspects, timedOut));
    return [ids(blamed), again.map(ids)];
  };

  it("blame a crash only on a trial that crashes alone", () => {
    assert.deepEqual(after(left, [left[1]!]), ["", ["b", "ac"]]);
    assert.deepEqual(after(left, left), ["", ["ab", "c"]]);
    assert.deepEqual(after(left, []), ["", ["ab", "c"]]);
    assert.deepEqual(after([left[1]!], []), ["b", []]);
  });

  it("blame a time-out on the trials that were still at work", () => {
    assert.deepEqual(after(left, [left[1]!], true), ["b", ["ac"]]);
  });
});
