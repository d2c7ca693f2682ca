// A claim says "this resource manages this setting of this object". Claims keep nothing else of their stack, so an
// audit can gather those of a thousand stacks and judge them together.

import { addTo, getOrCreate } from "../core/collections";
import { faultFinding } from "../core/faults";
import { rootOf, valueAt } from "../core/path";
import { Places, type Place } from "../core/place";
import type { Stack, StackResource } from "../core/resource";
import type { Finding } from "../core/rule";
import { holdsUnknown, isEmpty, isSet, UNKNOWN, type Value } from "../core/value";
import type { Setting } from "./compare-values";
import { itemsOf, type Item } from "./items";
import { ownershipOf, withDefaults, type Ownership } from "./ownership";
import { partyOf, type Party } from "./party";
import { References, type Reference } from "./references";
import type { Row, Side } from "./row";
import { ROWS } from "./rows";

export interface Claim {
  readonly row: Row;
  readonly side: Side;
  readonly isOwner: boolean;
  readonly party: Party;
  readonly ownership: Ownership;
  /** The object and the setting. Claims of one row can conflict only if their keys are equal. */
  readonly key: string;
  readonly keyIsCertain: boolean;
  readonly place: Place;
  /** The object is declared in the claim's own place, so a namesake elsewhere is another object. */
  readonly isAnchored: boolean;
  readonly items: readonly Item[] | undefined;
  readonly setting: Setting | undefined;
  readonly spares: ((name: string) => boolean) | undefined;
}

export interface Claims {
  readonly claims: readonly Claim[];
  readonly faults: readonly Finding[];
}

type Part = Pick<Claim, "row" | "side" | "isOwner">;

const partsByTable = new WeakMap<readonly Row[], Map<string, Part[]>>();

function partsByType(rows: readonly Row[]): Map<string, Part[]> {
  const parts = new Map<string, Part[]>();
  for (const row of rows) {
    for (const side of [...row.owners, ...row.others]) {
      for (const type of side.types) addTo(parts, type, { row, side, isOwner: row.owners.includes(side) });
    }
  }
  return parts;
}

export function claimsOf(stack: Stack, stackName: string = "", rows: readonly Row[] = ROWS): Claims {
  const parts = getOrCreate(partsByTable, rows, () => partsByType(rows));
  const context = { references: new References(stack, stackName), places: new Places(stack, stackName) };
  const claims: Claim[] = [];
  const faults: Finding[] = [];
  for (const resource of stack.resources) {
    const own = parts.get(resource.type);
    if (!own || resource.inputsFrom === "nowhere") continue;
    try {
      const party = partyOf(resource, stack, stackName);
      for (const part of own) addClaims(claims, withDefaults(resource, part.side), party, part, context);
    } catch (error) {
      faults.push(faultFinding(resource, error));
    }
  }
  return { claims, faults };
}

interface Context {
  readonly references: References;
  readonly places: Places;
}

const WHOLE_SCOPE: readonly Reference[] = [{ key: "", maybe: [] }];

function addClaims(claims: Claim[], resource: StackResource, party: Party, part: Part, context: Context): void {
  const { row, side, isOwner } = part;
  const { references, places } = context;
  const { subject } = row;
  const ownership = ownershipOf(resource, side, references);
  const suffix = ownership && settingKey(resource, side, references);
  if (!ownership || suffix === undefined) return;

  const place = places.of(resource, subject.scope);
  const items = itemsFrom(resource, side, references);
  const setting =
    row.matcher === "list" || items ? undefined : settingFrom(resource, side, ownership, references.stack);
  const spares = side.spares?.(resource);
  const add = (object: string, keyIsCertain: boolean): void => {
    const isAnchored = references
      .holdersOf(subject, object)
      .some((holder) => places.of(holder, subject.scope) === place);
    const key = object + suffix;
    claims.push({ row, side, isOwner, party, ownership, key, keyIsCertain, place, isAnchored, items, setting, spares });
  };

  const hasParent = side.link !== undefined || subject.types.length > 0;
  for (const { key, maybe } of hasParent ? references.of(resource, { at: side.link, subject }) : WHOLE_SCOPE) {
    if (key !== undefined) add(key, true);
    for (const candidate of maybe) add(candidate, false);
  }
}

/** Undefined where a part is unknown: names computed from one resource are seldom equal. */
function settingKey(resource: StackResource, { key }: Side, references: References): string | undefined {
  let suffix = "";
  for (const part of key ?? []) {
    let value: Value;
    if (typeof part === "string") value = valueAt(resource.inputs, part);
    else if (typeof part === "function") value = part(resource.inputs, resource, references);
    else value = references.of(resource, part)[0]?.key;
    if (!isSet(value) || value === UNKNOWN) return undefined;
    suffix += `\n${String(value)}`;
  }
  return suffix;
}

function itemsFrom(resource: StackResource, { items }: Side, references: References): readonly Item[] | undefined {
  return typeof items === "function" ? itemsOf(items(resource)) : items && references.of(resource, items);
}

function settingFrom(resource: StackResource, side: Side, { properties }: Ownership, stack: Stack): Setting {
  const { inputs } = resource;
  // An ignored property takes whatever AWS holds, so it differs from nothing.
  const enforced = (property: string): Value => (properties.includes(property) ? valueAt(inputs, property) : UNKNOWN);
  const values = (side.properties ?? []).map((property) => [property, enforced(property)] as const);
  const ignored = (side.properties ?? []).filter((property) => !properties.includes(property));
  const value: Value = side.value
    ? side.value({ ...inputs, ...Object.fromEntries(ignored.map((property) => [rootOf(property), UNKNOWN])) })
    : values.length === 1
      ? values[0]?.[1]
      : Object.fromEntries(values);
  const pending = values.filter(([, own]) => !isEmpty(own) && holdsUnknown(own));
  const sources = pending.flatMap(([property]) => stack.sourcesOf(resource, rootOf(property)));
  return {
    value,
    key: values.length === 1 ? values[0]?.[0] : undefined,
    computed: side.computed,
    sources: [...new Set(sources)].map(({ urn, type }) => ({ urn, type })),
  };
}
