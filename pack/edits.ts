import type { Edit } from "../rules/core/rule";

type Holder = Record<string | number, unknown>;

/** Assigns into the SDK's own props. It keeps a secret only that way: a copy would come back as plain text. */
export function applyEdits(props: Holder, edits: readonly Edit[]): void {
  // Every target is found before any is written, because later policies share these props.
  const targets = edits.map(({ path, value }) => ({
    holder: path.slice(0, -1).reduce((holder, key) => holder[key] as Holder, props),
    key: path.at(-1) as string | number,
    value,
  }));
  for (const { holder, key, value } of targets) holder[key] = value;
}
