import Ajv from "ajv";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { rules } from "../rules";
import { configFiles } from "../tools/configs/files";
import { ROOT } from "../tools/paths";

const FOLDER = path.join(ROOT, "configs");
const read = (name: string) => JSON.parse(readFileSync(path.join(FOLDER, name), "utf8"));

describe("configs/", () => {
  it("is current (if not, run `npm run configs`)", () => {
    assert.deepEqual(Object.fromEntries(readdirSync(FOLDER).map((name) => [name, read(name)])), configFiles(rules));
  });

  it("blocks nothing in the advise stage, not even by a rule that it does not name", () => {
    const config = read("advise.json");
    assert.ok("all" in config);
    assert.deepEqual([...new Set(Object.values(config))], ["advisory"]);
  });

  // What a remediation leaves unfixed blocks, and policy-document-canonical is the one rule that leaves nothing.
  it("blocks nothing in the remediate stage that the enforce stage lets pass", () => {
    const [enforce, remediate] = [read("enforce.json"), read("remediate.json")];
    const raised = Object.keys(enforce).filter(
      (rule) => enforce[rule] === "advisory" && remediate[rule] !== "advisory",
    );
    assert.deepEqual(raised, ["policy-document-canonical"]);
  });

  describe("schema.json", () => {
    const validate = new Ajv({ strict: true }).compile(read("schema.json"));
    const exemption = { urn: "*::legacy", id: "some-id", reason: "Goes in May.", until: "2030-05-31" };

    const valid: Record<string, object> = {
      "the advise stage": read("advise.json"),
      "the enforce stage": read("enforce.json"),
      "the remediate stage": read("remediate.json"),
      "every option": {
        all: { enforcementLevel: "disabled" },
        "policy-document-canonical": {
          enforcementLevel: "remediate",
          strict: true,
          exempt: [exemption],
          exemptTag: "x",
        },
      },
    };
    for (const [title, config] of Object.entries(valid)) {
      it(`accepts ${title}`, () => assert.ok(validate(config), JSON.stringify(validate.errors)));
    }

    const invalid: Record<string, object> = {
      "a misspelt rule": { "policy-document-drifts": "advisory" },
      "a misspelt option": { "policy-document-drift": { exemt: [] } },
      "another rule's option": { "policy-document-drift": { strict: true } },
      "a misspelt level": { "policy-document-drift": "warning" },
      "remediate on a rule that has no remediation": { "possible-conflict": "remediate" },
      "remediate on all rules": { all: "remediate" },
      "an exemption with no reason": { "duplicate-owner": { exempt: [{ urn: "*" }] } },
      "a $schema key, which Pulumi refuses": { $schema: "./schema.json" },
    };
    for (const [title, config] of Object.entries(invalid)) {
      it(`refuses ${title}`, () => assert.equal(validate(config), false));
    }
  });
});
