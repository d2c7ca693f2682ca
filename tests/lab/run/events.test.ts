import assert from "node:assert/strict";
import { readEvents } from "./events";

const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
const planned = (addr: string, action: string) => ({ type: "planned_change", change: { resource: { addr }, action } });
const hook = (type: string, addr: string) => ({ type, hook: { resource: { addr } } });
const diagnostic = (severity: string, more: object) => ({ type: "diagnostic", diagnostic: { severity, ...more } });

describe("reading OpenTofu's events", () => {
  it("counts neither an import nor a warning", () => {
    const output = lines(planned("a", "replace"), planned("b", "import"), diagnostic("warning", { summary: "Old" }));
    assert.deepEqual(readEvents(output), {
      changes: [{ address: "a", action: "replace" }],
      errors: [],
      unfinished: [],
      applied: false,
    });
  });

  it("places an error by its address, its file or its words, and drops request ids", () => {
    const { errors } = readEvents(
      lines(
        diagnostic("error", { summary: "400, RequestID: 1f, Denied", address: "one" }),
        diagnostic("error", { summary: "Invalid", range: { filename: "two.tf.json" } }),
        diagnostic("error", { summary: "Inconsistent", detail: "When applying\n\nthree" }),
      ),
    );
    assert.deepEqual(
      errors.map(({ place, message }) => [/one|two|three/.exec(place)?.[0], message]),
      [
        ["one", "400, Denied"],
        ["two", "Invalid"],
        ["three", "Inconsistent: When applying three"],
      ],
    );
  });

  it("knows what was at work when a call was stopped in mid-line", () => {
    const output = lines(hook("apply_start", "a"), hook("apply_start", "b"), hook("apply_complete", "a"));
    const { unfinished, applied } = readEvents(`${output}{"type":"app`);
    assert.deepEqual([unfinished, applied], [["b"], true]);
  });
});
