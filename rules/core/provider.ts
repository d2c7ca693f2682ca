import type { Resource } from "./resource";
import { asText, isList, isProps, parseJson, type Value } from "./value";

/** A provider option. SDKs send booleans, lists and objects as JSON text; this decodes them. */
export function providerSetting({ provider }: Pick<Resource, "provider">, name: string): Value {
  const value = provider?.config[name];
  const isEncoded = typeof value === "string" && /^(true$|false$|[[{])/.test(value);
  return isEncoded ? (parseJson(value) ?? value) : value;
}

/** The major version of the resource's provider, where it can be told. */
export function providerMajor({ provider }: Pick<Resource, "provider">): number | undefined {
  const version =
    /^v?(\d+)\./.exec(asText(provider?.config.version) ?? "") ?? /::default_(\d+)_/.exec(provider?.urn ?? "");
  return version ? Number(version[1]) : undefined;
}

/** The region that the resource is declared in. Version 7's per-resource `region` wins over the provider's. */
export function declaredRegion(resource: Resource): Value {
  return resource.inputs.region ?? resource.provider?.config.region;
}

/** Whether the provider's `ignoreTags` hides a tag key. */
export function providerIgnoresTag(resource: Pick<Resource, "provider">, key: string): boolean {
  const ignored = providerSetting(resource, "ignoreTags");
  if (!isProps(ignored)) return false;
  const { keys, keyPrefixes: prefixes } = ignored;
  return (
    (isList(keys) && keys.includes(key)) ||
    (isList(prefixes) && prefixes.some((prefix) => typeof prefix === "string" && key.startsWith(prefix)))
  );
}
