import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import * as library from "../library";
import { ROOT } from "../tools/paths";

/** For each key of SteadyStateConfig, the levels and options that the compiler accepts. */
function shapeOfType() {
  const file = path.join(ROOT, "library.ts");
  const program = ts.createProgram([file], { strict: true, noResolve: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
  const config = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === "SteadyStateConfig")!);
  return config.getProperties().map((key) => {
    const choices = (checker.getTypeOfSymbol(key).getNonNullableType() as ts.UnionType).types;
    const levels = choices.flatMap((choice) => (choice.isStringLiteral() ? choice.value : []));
    const options = choices.find((choice) => !choice.isStringLiteral())!.getProperties();
    return [key.name, levels.sort(), options.map(({ name }) => name).sort()];
  });
}

function shapeOfSchema() {
  const { properties } = JSON.parse(readFileSync(path.join(ROOT, "configs/schema.json"), "utf8"));
  return Object.entries<any>(properties).map(([key, { anyOf }]) => [
    key,
    anyOf[0].enum.sort(),
    Object.keys(anyOf[1].properties).sort(),
  ]);
}

describe("the library", () => {
  it("exports only what docs/library.md promises", () => {
    assert.deepEqual(Object.keys(library).sort(), ["canonicalDocument", "compareDocuments", "policies"]);
  });

  // tests/configs.test.ts ties the schema to the rules.
  it("types the same rules, levels and options as configs/schema.json", () => {
    assert.deepEqual(shapeOfType(), shapeOfSchema());
  });
});
