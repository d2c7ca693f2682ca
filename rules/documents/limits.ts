import { isList, isProps, type Value } from "../core/value";

// Far above anything that AWS stores. They keep a runaway document from costing time or overflowing the stack.
const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;

export const TOO_LARGE = "is larger than 1 MB";
export const TOO_DEEP = `is nested more than ${MAX_DEPTH} levels deep`;

export function isTooLarge(text: string): boolean {
  // A code unit takes at most three bytes, so most text needs no counting.
  return text.length * 3 > MAX_BYTES && Buffer.byteLength(text) > MAX_BYTES;
}

export function isTooDeep(value: Value, levelsLeft: number = MAX_DEPTH): boolean {
  if (!isList(value) && !isProps(value)) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1));
}
