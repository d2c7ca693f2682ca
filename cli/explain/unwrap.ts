// Finds the policy document in what the AWS CLI prints.

import { formatPath, type Path } from "../../rules/core/path";
import { isList, isProps, parseJson, type Props, type Value } from "../../rules/core/value";
import { listOf, printable } from "../../rules/core/wording";
import { hasOnlyStatements, isDocument, member } from "../../rules/documents/meaning";
import { readDocument, UNREADABLE } from "../../rules/documents/read";
import { fileError } from "../exit";

// The AWS CLI's deepest wrapping has less than half as many levels and encodings.
const MAX_LAYERS = 16;

interface Found {
  readonly path: Path;
  readonly root: Props;
}

/** The one document in a file's text. Any failure is a CommandError that names the file. */
export function unwrapDocument(text: string, name: string): Props {
  const whole = decode(text);
  if (whole === undefined) throw fileError(name, text.trim() === "" ? "is empty" : "is not JSON, or is cut short");
  const found = isProps(whole) && isDocument(whole) ? [{ path: [], root: whole }] : search(whole, [], MAX_LAYERS);
  for (const { root } of found) {
    const reading = readDocument(root);
    if ("unreadable" in reading) throw fileError(name, `holds a document that ${UNREADABLE[reading.unreadable]}`);
  }
  const [first, ...others] = new Map(found.map(({ root }) => [JSON.stringify(root), root])).values();
  if (!first) throw fileError(name, "holds no policy document: nothing in it has a Statement");
  if (others.length > 0) {
    const places = listOf(found.map(({ path }) => printable(formatPath(path))));
    throw fileError(name, `holds several policy documents, at ${places}. Pick one with the AWS CLI's --query`);
  }
  if (!hasOnlyStatements(first)) {
    throw fileError(name, "has a Statement that is neither an object nor a list of objects");
  }
  return first;
}

function search(value: Value, path: Path, layersLeft: number): Found[] {
  if (layersLeft === 0) return [];
  if (typeof value === "string") return /statement/i.test(value) ? search(decode(value), path, layersLeft - 1) : [];
  if (isProps(value) && member(value, "Statement") !== undefined) return [{ path, root: value }];
  const members = isList(value) ? [...value.entries()] : isProps(value) ? Object.entries(value) : [];
  return members.flatMap(([step, inner]) => search(inner, [...path, step], layersLeft - 1));
}

/** Takes off one layer of encoding. Undefined if the text is in none that the AWS CLI uses. */
function decode(encoded: string): Value {
  const text = encoded.trim();
  if (/^(?:%[0-9a-f]{2}|[{[]%)/i.test(text)) return urlDecoded(text);
  // API Gateway escapes a document's quotes without putting quotes around it.
  return parseJson(text) ?? (/^\{(?:\s|\\[nrt])*\\"/.test(text) ? parseJson(`"${text}"`) : undefined);
}

function urlDecoded(text: string): string | undefined {
  try {
    // An encoder that writes a space as + never writes %20.
    return decodeURIComponent(text.includes("%20") ? text : text.replaceAll("+", " "));
  } catch {
    return undefined;
  }
}
