import assert from "node:assert/strict";
import { declare, secret } from "../support/program";
import { CANONICAL, DRIFT, findingsOn, role, trust, TRUST_WITH_LIST, TRUST_WITHOUT_VERSION } from "./support/programs";
import { TestStack, type Result } from "./support/stack";

const HIDDEN = "hunter2-external-id";
const HIDDEN_TAG = "hunter2-tag";

const withCondition = { ...trust().Statement[0], Condition: { StringEquals: { "sts:ExternalId": [HIDDEN] } } };
const identityPolicy = JSON.stringify({
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Action: ["s3:GetObject"], Resource: "*" }],
});

const PROGRAM = {
  drifting: role({ assumeRolePolicy: TRUST_WITHOUT_VERSION }),
  listed: role({ assumeRolePolicy: TRUST_WITH_LIST }),
  both: role({ assumeRolePolicy: JSON.stringify({ Statement: JSON.parse(TRUST_WITH_LIST).Statement }) }),
  object: role({ assumeRolePolicy: JSON.parse(TRUST_WITH_LIST) }),
  hidden: role({
    assumeRolePolicy: secret(JSON.stringify({ Statement: [withCondition] })),
    tags: { token: secret(HIDDEN_TAG) },
  }),
  sibling: role({
    assumeRolePolicy: TRUST_WITH_LIST,
    description: "Next to ${listed.arn}",
    tags: { peer: "${listed.arn}" },
  }),
  // Its document is unknown in a first preview, so the update is the first to see it.
  late: role({ assumeRolePolicy: JSON.stringify(trust({ AWS: ["${listed.arn}"] })) }),
  exempt: role({ assumeRolePolicy: TRUST_WITH_LIST }),
  clean: role(),
  identity: declare("iam.Policy", { policy: identityPolicy }),
};

const config = {
  [DRIFT]: "remediate",
  [CANONICAL]: { enforcementLevel: "remediate", exempt: [{ urn: "*::exempt", reason: "Compared by a script." }] },
};

const remediated = ({ remediations }: Result) => [...new Set(remediations.map(({ name }) => name))].sort();

describe("policy documents, with the real CLI", function () {
  this.timeout(300_000);
  let stack: TestStack;
  before(async () => (stack = await TestStack.create(PROGRAM)));

  describe("at the default levels", () => {
    let result: Result;
    before(async () => (result = await stack.preview()));

    it("blocks a document that drifts, and advises on one that is not canonical", () => {
      assert.notEqual(result.exitCode, 0);
      assert.deepEqual(findingsOn(result, "drifting"), [`mandatory ${DRIFT}`], result.output);
      for (const name of ["listed", "object", "sibling"]) {
        assert.deepEqual(findingsOn(result, name), [`advisory ${CANONICAL}`], name);
      }
    });

    it("checks a secret document without printing any of it", () => {
      assert.deepEqual(findingsOn(result, "hidden"), [`advisory ${CANONICAL}`, `mandatory ${DRIFT}`]);
      assert.doesNotMatch(result.output + JSON.stringify(result.violations), /hunter2/);
    });

    it("says nothing of clean or unknown documents, and changes nothing", () => {
      for (const name of ["clean", "identity", "late"]) assert.deepEqual(findingsOn(result, name), [], name);
      assert.doesNotMatch(result.output, /can't run policy/);
      assert.deepEqual(result.remediations, []);
    });
  });

  describe("at level remediate", () => {
    let preview: Result;
    let update: Result;
    let exported: string;
    let revealed: string;

    const stateOf = (name: string, text = revealed) =>
      JSON.parse(text).deployment.resources.find(({ urn }: { urn: string }) => urn.endsWith(`::${name}`));
    const parsed = (document: unknown) => (typeof document === "string" ? JSON.parse(document) : document);
    const trustOf = (name: string) => parsed(stateOf(name).inputs.assumeRolePolicy);

    before(async () => {
      preview = await stack.preview({ config });
      update = await stack.up({ config });
      exported = await stack.export();
      revealed = await stack.export("--show-secrets");
    });

    it("mends every known document in a first preview, and passes", () => {
      assert.deepEqual(preview.violations, []);
      assert.equal(preview.exitCode, 0, preview.output);
      assert.deepEqual(remediated(preview), ["both", "drifting", "hidden", "listed", "object", "sibling"]);
    });

    it("deploys the mended documents", () => {
      assert.equal(update.exitCode, 0, update.output);
      for (const name of ["listed", "object"]) assert.deepEqual(trustOf(name), trust(), name);
      for (const name of ["drifting", "both"]) {
        assert.deepEqual(trustOf(name).Statement, trust().Statement, name);
        assert.match(trustOf(name).Version, /^20(08|12)-10-17$/);
      }
    });

    it("mends a document that was unknown in the preview during the update", () => {
      assert.deepEqual(trustOf("late"), trust({ AWS: stateOf("listed").outputs.arn }));
    });

    it("leaves inputs that were unknown next to a mended one alone", () => {
      const { arn } = stateOf("listed").outputs;
      const { description, tags } = stateOf("sibling").inputs;
      assert.deepEqual([description, tags.peer], [`Next to ${arn}`, arn]);
    });

    it("keeps a secret document and the secrets beside it secret", () => {
      assert.doesNotMatch(exported + preview.output + update.output, /hunter2/);
      assert.ok(stateOf("hidden", exported).inputs.assumeRolePolicy.ciphertext);
      const { assumeRolePolicy, tags } = stateOf("hidden").inputs;
      const [statement] = JSON.parse(JSON.parse(assumeRolePolicy.plaintext)).Statement;
      assert.deepEqual(statement.Condition, { StringEquals: { "sts:ExternalId": HIDDEN } });
      assert.ok(JSON.stringify(tags).includes(HIDDEN_TAG));
    });

    it("leaves exempt resources and identity policies as they were written", () => {
      assert.deepEqual(trustOf("exempt"), JSON.parse(TRUST_WITH_LIST));
      assert.equal(stateOf("identity").inputs.policy, identityPolicy);
    });

    it("plans no change the next time", async () => {
      const { exitCode, output } = await stack.preview({ config, args: ["--expect-no-changes"] });
      assert.equal(exitCode, 0, output);
    });

    it("finds nothing more to mend in what it wrote", async () => {
      const names = ["drifting", "listed", "both", "object"];
      const written = names.map((name) => [name, role({ assumeRolePolicy: stateOf(name).inputs.assumeRolePolicy })]);
      stack.setProgram(Object.fromEntries(written));
      const { exitCode, remediations, violations } = await stack.preview({ config });
      assert.deepEqual({ exitCode, remediations, violations }, { exitCode: 0, remediations: [], violations: [] });
    });
  });
});
