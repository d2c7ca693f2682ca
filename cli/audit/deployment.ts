// Finds the deployment in an export or a checkpoint, and checks its shape.

import { fileError } from "../exit";
import { isObject, parseJsonFile, type JsonObject } from "../json";
import { isUrn } from "../urn";

/** The fields of a resource in state that an audit reads. Pulumi writes null for some empty ones. */
export interface StateResource {
  readonly urn: string;
  readonly type: string;
  readonly id?: string | null;
  readonly inputs?: JsonObject | null;
  readonly outputs?: JsonObject | null;
  readonly parent?: string | null;
  /** The provider's URN, `::`, and its id. */
  readonly provider?: string | null;
  readonly propertyDependencies?: Readonly<Record<string, readonly string[] | null>> | null;
  readonly ignoreChanges?: readonly string[] | null;
  readonly sourcePosition?: string | null;
  readonly created?: unknown;
  readonly importID?: unknown;
  readonly protect?: unknown;
  readonly external?: unknown;
  readonly delete?: unknown;
  readonly pendingReplacement?: unknown;
}

export interface Deployment {
  readonly resources: readonly StateResource[];
  /** When it was saved, in milliseconds, or 0. */
  readonly time: number;
}

const VERSIONS = [3, 4];

export function parseDeployment(text: string, name: string): Deployment {
  const file = parseJsonFile(text, name);
  const isState = isObject(file) && ("deployment" in file || isObject(file.checkpoint));
  if (!isState)
    throw fileError(name, "is not a Pulumi stack export or checkpoint. Make one with `pulumi stack export`");
  if (!VERSIONS.includes(file.version as number)) {
    const version = typeof file.version === "number" ? `has state version ${file.version}` : "has no state version";
    throw fileError(name, `${version}, and only versions ${VERSIONS.join(" and ")} can be read`);
  }

  // A stack that was never deployed has no deployment, and a destroyed one has no resources.
  const deployment = (isObject(file.checkpoint) ? file.checkpoint.latest : file.deployment) ?? { resources: [] };
  const isDeployment = isObject(deployment) && ("manifest" in deployment || "resources" in deployment);
  const resources: unknown = isDeployment && (deployment.resources ?? []);
  if (!isDeployment || !Array.isArray(resources)) throw fileError(name, "is damaged: it has no list of resources");
  resources.forEach((resource, index) => {
    const field = damagedField(resource);
    if (field) throw fileError(name, `is damaged: resources[${index}] has no valid ${field}`);
  });
  const time = isObject(deployment.manifest) ? deployment.manifest.time : undefined;
  return { resources, time: (typeof time === "string" && Date.parse(time)) || 0 };
}

const isAbsent = (value: unknown): boolean => value === undefined || value === null;
const isText = (value: unknown): value is string => typeof value === "string";
const isOptionalText = (value: unknown): boolean => isAbsent(value) || isText(value);
const isOptionalObject = (value: unknown): boolean => isAbsent(value) || isObject(value);
const isOptionalTexts = (value: unknown): boolean => isAbsent(value) || (Array.isArray(value) && value.every(isText));

function damagedField(resource: unknown): keyof StateResource | undefined {
  if (!isObject(resource)) return "urn";
  const { urn, propertyDependencies: edges } = resource;
  if (!isText(urn) || !isUrn(urn)) return "urn";
  if (!isText(resource.type)) return "type";
  if (!isOptionalText(resource.id)) return "id";
  if (!isOptionalObject(resource.inputs)) return "inputs";
  if (!isOptionalObject(resource.outputs)) return "outputs";
  if (!isOptionalText(resource.parent)) return "parent";
  if (!isOptionalText(resource.provider)) return "provider";
  if (!isOptionalText(resource.sourcePosition)) return "sourcePosition";
  if (!isOptionalTexts(resource.ignoreChanges)) return "ignoreChanges";
  if (!isObject(edges)) return isAbsent(edges) ? undefined : "propertyDependencies";
  for (const property in edges) if (!isOptionalTexts(edges[property])) return "propertyDependencies";
  return undefined;
}
