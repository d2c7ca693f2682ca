import type { Resource, Stack, StackResource } from "../core/resource";

export type Named = Pick<Resource, "urn" | "type" | "name">;

/** As much of a resource as a finding needs. */
export interface Party extends Named {
  readonly stackName: string;
  /** The components that made it, outermost first. */
  readonly components: readonly Named[];
}

export function partyOf(resource: StackResource, stack: Stack, stackName: string): Party {
  const components: Named[] = [];
  const ancestors = new Set<string>();
  // A damaged state file can hold a cycle of parents.
  for (let urn = resource.parent; urn !== undefined && !ancestors.has(urn); urn = stack.get(urn)?.parent) {
    ancestors.add(urn);
    const parent = stack.get(urn);
    if (parent && isComponent(parent)) components.unshift({ urn, type: parent.type, name: parent.name });
  }
  return { urn: resource.urn, type: resource.type, name: resource.name, stackName, components };
}

function isComponent({ type, provider }: StackResource): boolean {
  return !provider && !type.startsWith("pulumi:");
}
