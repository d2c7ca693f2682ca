// Builds the rules' view of a stack from its state.

import { indexStack, type InputSource, type Provider, type Stack, type StackResource } from "../../rules/core/resource";
import type { Props } from "../../rules/core/value";
import { resourceNameIn } from "../urn";
import type { StateResource } from "./deployment";
import { identifiersIn, StateDecoder } from "./state-values";

export interface StateStack {
  readonly stack: Stack;
  /** How many secrets in inputs are encrypted. */
  readonly encrypted: number;
  /** Where the user's own code declares a resource, as state writes it. */
  positionOf(urn: string): string | undefined;
}

export const PROVIDER_TYPES = "pulumi:providers:";

const LIBRARY = /\/(node_modules|site-packages|pkg\/mod)\//;
const NOTHING = Object.freeze({});
const NO_PATHS: readonly string[] = [];

export function stackFromState(state: readonly StateResource[]): StateStack {
  const decoder = new StateDecoder();
  // A provider that awaits deletion can still be the one that a resource names.
  const providers = new Map<string, Provider>();
  for (const { urn, type, id, inputs } of state) {
    if (!type.startsWith(PROVIDER_TYPES)) continue;
    providers.set(`${urn}::${id}`, { urn, config: new StateDecoder().inputs(inputs ?? NOTHING) });
  }

  // A resource that awaits deletion shares its URN with its replacement.
  const live = state.filter((resource) => !resource.delete);
  const stack = indexStack(live.map((resource) => new Deployed(resource, decoder, providers)));
  return {
    stack,
    encrypted: decoder.encrypted,
    positionOf(urn) {
      // What a library's component makes is placed where the program declares the component.
      let resource = stack.get(urn) as Deployed | undefined;
      for (let steps = 0; resource && steps < live.length; steps++) {
        if (resource.position && !LIBRARY.test(resource.position)) return resource.position;
        resource = stack.get(resource.parent ?? "") as Deployed | undefined;
      }
      return undefined;
    },
  };
}

class Deployed implements StackResource {
  readonly urn: string;
  readonly type: string;
  readonly name: string;
  readonly inputs: Props;
  readonly inputsFrom: InputSource;
  readonly ignoreChanges: readonly string[];
  readonly provider: Provider | undefined;
  readonly parent: string | undefined;
  readonly edges: StackResource["edges"];
  readonly position: string | undefined;
  readonly identifiers: Props;

  constructor(state: StateResource, decoder: StateDecoder, providers: ReadonlyMap<string, Provider>) {
    const id = state.id ?? undefined;
    this.urn = state.urn;
    this.type = state.type;
    this.name = resourceNameIn(state.urn);
    this.inputsFrom = inputSourceOf(state);
    this.inputs = this.inputsFrom === "nowhere" ? NOTHING : decoder.inputs(state.inputs ?? NOTHING, id);
    this.ignoreChanges = state.ignoreChanges ?? NO_PATHS;
    this.provider = state.provider ? providers.get(state.provider) : undefined;
    this.parent = state.parent ?? undefined;
    this.edges = (state.propertyDependencies ?? NOTHING) as StackResource["edges"];
    this.position = state.sourcePosition ?? undefined;
    this.identifiers = identifiersIn(state.outputs ?? NOTHING, id);
  }
}

function inputSourceOf(state: StateResource): InputSource {
  // One that was read, or is deleted already, owns nothing. Its identifiers still tell the account.
  if (state.external || state.pendingReplacement) return "nowhere";
  // `pulumi import` protects a resource, and until a program declares it, it has no dependencies or position.
  const isUndeclared = state.protect && !state.propertyDependencies && !state.sourcePosition;
  return state.importID || isUndeclared ? "import" : "state";
}
