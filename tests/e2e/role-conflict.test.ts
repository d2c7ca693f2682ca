import assert from "node:assert/strict";
import { declare, resourceObject, type Program } from "../support/program";
import { attachment, conflict, findingsOn, READ_ONLY, role, ROLE_CONFLICT, S3_READ_ONLY } from "./support/programs";
import { TestStack, type Result } from "./support/stack";

const BLOCKS = [`mandatory ${ROLE_CONFLICT}`];
const ADVISES = ["advisory possible-conflict"];

const listed = (options = {}) => role({ managedPolicyArns: [READ_ONLY] }, options);
const policy = declare("iam.Policy", {
  policy: JSON.stringify({
    Version: "2012-10-17",
    Statement: [{ Effect: "Allow", Action: "s3:GetObject", Resource: "*" }],
  }),
});

/** Each case's resources are named `key` or `key-something`, and all cases share one program. */
const CASES: Record<string, { title: string; expect: string[]; program: Program }> = {
  name: { title: "blocks an attachment linked by the role's name", expect: BLOCKS, program: conflict("name") },
  id: {
    title: "blocks one linked by the role's id",
    expect: BLOCKS,
    program: { id: listed(), "id-s3": attachment("${id.id}") },
  },
  object: {
    title: "blocks one linked by the role object",
    expect: BLOCKS,
    program: { object: listed(), "object-s3": attachment(resourceObject("object")) },
  },
  literal: {
    title: "blocks one linked by a literal name",
    expect: BLOCKS,
    program: {
      literal: role({ name: "billing-export", managedPolicyArns: [READ_ONLY] }),
      "literal-s3": attachment("billing-export", S3_READ_ONLY, { dependsOn: ["literal"] }),
    },
  },
  nested: {
    title: "blocks one in another component than the role's",
    expect: BLOCKS,
    program: {
      "nested-platform": declare("acme:index:Platform"),
      "nested-identity": declare("acme:index:Identity", {}, { parent: "nested-platform" }),
      nested: listed({ parent: "nested-identity" }),
      "nested-app": declare("acme:index:App"),
      "nested-s3": attachment(resourceObject("nested"), S3_READ_ONLY, { parent: "nested-app" }),
    },
  },
  empty: {
    title: "blocks an empty list, which detaches everything",
    expect: BLOCKS,
    program: conflict("empty", { managedPolicyArns: [] }),
  },
  computed: {
    title: "blocks two policies that the program itself creates",
    expect: BLOCKS,
    program: {
      "computed-a": policy,
      "computed-b": policy,
      computed: role({ managedPolicyArns: ["${computed-a.arn}"] }),
      "computed-s3": attachment("${computed.id}", "${computed-b.arn}"),
    },
  },
  agree: {
    title: "only advises when the two owners agree",
    expect: ADVISES,
    program: conflict("agree", { managedPolicyArns: [READ_ONLY, S3_READ_ONLY] }),
  },
  attached: {
    title: "passes a role that has only attachments",
    expect: [],
    program: { attached: role(), "attached-s3": attachment("${attached.id}") },
  },
  apart: {
    title: "passes an attachment to another role",
    expect: [],
    program: { apart: listed(), "apart-other": role(), "apart-s3": attachment(resourceObject("apart-other")) },
  },
  ignored: {
    title: "passes a list under ignoreChanges",
    expect: [],
    program: { ignored: listed({ ignoreChanges: ["managedPolicyArns"] }), "ignored-s3": attachment("${ignored.name}") },
  },
};

const programOf = (cases: { program: Program }[]): Program => Object.assign({}, ...cases.map(({ program }) => program));

function judgesEveryCase(result: () => Result) {
  for (const [key, { title, expect }] of Object.entries(CASES)) {
    it(title, () => assert.deepEqual(findingsOn(result(), key), expect, result().output));
  }
  it("fails the command", () => assert.notEqual(result().exitCode, 0));
  it("runs every policy to its end", () => assert.doesNotMatch(result().output, /can't run policy|rule-fault/));
}

describe("role conflicts, with the real CLI", function () {
  this.timeout(300_000);
  let stack: TestStack;
  before(async () => (stack = await TestStack.create(programOf(Object.values(CASES)))));

  describe("in a first preview", () => {
    let result: Result;
    before(async () => (result = await stack.preview()));
    judgesEveryCase(() => result);

    it("prints both resources, the fix and the finding's id", () => {
      const { message, id } = result.violations.find(({ name }) => name === "object" || name === "object-s3")!;
      assert.match(message, /"object".*"object-s3"[^]*\nFix: /);
      assert.ok(result.output.includes(`[${id}] docs/rules/${ROLE_CONFLICT}.md`));
    });

    it("needs no other rule to be enabled", async () => {
      const alone = await stack.preview({ config: { all: "disabled", [ROLE_CONFLICT]: "mandatory" } });
      const blocked = ({ violations }: Result) => violations.map(({ rule, name }) => `${rule} ${name}`).sort();
      assert.deepEqual(
        blocked(alone),
        blocked(result).filter((line) => line.startsWith(ROLE_CONFLICT)),
      );
    });
  });

  describe("after up and refresh", () => {
    let result: Result;
    before(async () => {
      const deployed = await stack.up({ pack: false });
      assert.equal(deployed.exitCode, 0, deployed.output);
      await stack.refresh();
      result = await stack.preview();
    });
    judgesEveryCase(() => result);

    it("is judged on state in which a role's outputs list what only an attachment declared", async () => {
      const { resources } = JSON.parse(await stack.export()).deployment;
      const { outputs } = resources.find(({ urn }: { urn: string }) => urn.endsWith("::attached"));
      assert.deepEqual(outputs.managedPolicyArns, [S3_READ_ONLY]);
    });

    it("passes once the lists are removed, although the outputs still hold them", async () => {
      const mended = Object.entries(programOf(Object.values(CASES))).map(([name, declaration]) => [
        name,
        { ...declaration, props: { ...declaration.props, managedPolicyArns: undefined } },
      ]);
      stack.setProgram(Object.fromEntries(mended));
      const { exitCode, violations, output } = await stack.preview();
      assert.deepEqual(violations, []);
      assert.equal(exitCode, 0, output);
    });
  });
});
