import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { GENERATED, ROOT } from "./paths";

const OPTIONS = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, esModuleInterop: true };

const outputs = new Map<string, string>();

/**
 * Transpiles a source file and what it imports into the cache, and gives the JavaScript file.
 * Pulumi starts plugins and programs afresh for each command, and ts-node would add seconds to each start.
 */
export function compiled(source: string): string {
  const known = outputs.get(source);
  if (known) return known;
  const output = path.join(GENERATED, "compiled", path.relative(ROOT, source)).replace(/\.ts$/, ".js");
  outputs.set(source, output);

  const code = ts.transpile(readFileSync(source, "utf8"), OPTIONS);
  for (const { fileName } of ts.preProcessFile(code, true, true).importedFiles) {
    if (!fileName.startsWith(".")) continue;
    const imported = path.resolve(path.dirname(source), fileName);
    compiled(existsSync(`${imported}.ts`) ? `${imported}.ts` : path.join(imported, "index.ts"));
  }
  // Written under another name first, since a second test run may be loading it.
  mkdirSync(path.dirname(output), { recursive: true });
  writeFileSync(`${output}.${process.pid}`, code);
  renameSync(`${output}.${process.pid}`, output);
  return output;
}
