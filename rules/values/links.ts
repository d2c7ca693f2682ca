// Finds the resources that name a given one, for the rows whose loop takes two resources.

import { References } from "../conflicts/references";
import type { Link, Subject } from "../conflicts/row";
import { addTo, getOrCreate } from "../core/collections";
import { areApart, Places } from "../core/place";
import type { Stack, StackResource } from "../core/resource";
import { aws } from "../core/tokens";

interface Linked {
  readonly other: StackResource;
  /** Set where the preview cannot tell that the two mean the same object. */
  readonly doubt?: string;
}

/** With `at`, looks up the object that this property of the resource names. Without, the resource itself. */
type Lookup = (resource: StackResource, at?: string) => Linked[];

type Links = Readonly<Record<`${string}.${string}`, string | undefined>>;

const UNDECIDED = "A preview cannot tell whether the two mean the same object.";
const resolvers = new WeakMap<Stack, { references: References; places: Places }>();

function resolversOf(stack: Stack): { references: References; places: Places } {
  return getOrCreate(resolvers, stack, () => ({ references: new References(stack), places: new Places(stack) }));
}

/** Indexes resources by the subject that they name. `links` gives each type's naming property, or none for itself. */
export function whoNames(stack: Stack, subject: Subject, links: Links): Lookup {
  const { references, places } = resolversOf(stack);
  const index = new Map<string, Linked[]>();
  for (const [name, at] of Object.entries(links)) {
    for (const other of aws(name as keyof Links).flatMap((type) => stack.ofType(type))) {
      for (const { key, maybe } of references.of(other, { at, subject })) {
        if (key !== undefined) addTo(index, key, { other });
        for (const candidate of maybe) addTo(index, candidate, { other, doubt: UNDECIDED });
      }
    }
  }
  return (resource, at) => {
    if (index.size === 0) return [];
    const key = keyNamedBy(stack, resource, { at, subject });
    return ((key !== undefined && index.get(key)) || []).flatMap((linked) => {
      const [here, there] = [places.of(resource, subject.scope), places.of(linked.other, subject.scope)];
      if (areApart(here, there)) return [];
      return here.key === there.key || subject.generatedId ? linked : { ...linked, doubt: UNDECIDED };
    });
  };
}

/** What stands for the object that a link names, if the preview can tell. */
export function keyNamedBy(stack: Stack, resource: StackResource, link: Link): string | undefined {
  return resolversOf(stack).references.of(resource, link)[0]?.key;
}

/** The resource in the stack that a link names for certain. */
export function resourceNamedBy(
  stack: Stack,
  resource: StackResource,
  link: Required<Link>,
): StackResource | undefined {
  const key = keyNamedBy(stack, resource, link);
  return key === undefined ? undefined : resolversOf(stack).references.holdersOf(link.subject, key)[0];
}
