// A provider's schema, cut down to what translation needs.

export type Shape =
  "string" | "number" | "bool" | "dynamic" | { list: Shape } | { set: Shape } | { map: Shape } | Fields;

export interface Fields {
  fields: Record<string, Shape>;
  /** Unlike a block, an object must spell out every field. */
  isObject?: true;
}

interface ProviderSchema {
  config: Fields;
  resources: Record<string, Fields & { version: number }>;
}

/** By package: `aws` and `vault`. */
export type Schemas = Record<string, ProviderSchema>;

export const mapValues = <From, To>(record: Record<string, From> = {}, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export const elementOf = (shape: Shape) =>
  typeof shape === "string" ? undefined : "list" in shape ? shape.list : "set" in shape ? shape.set : undefined;

/** From one provider's part of `tofu providers schema -json`. */
export function compactSchema(schema: any): ProviderSchema {
  return {
    config: blockShape(schema.provider.block),
    resources: mapValues(schema.resource_schemas, ({ block, version }: any) => ({ ...blockShape(block), version })),
  };
}

function blockShape({ attributes, block_types }: any): Fields {
  return {
    fields: {
      ...mapValues(attributes, ({ type }: any) => typeShape(type)),
      ...mapValues(block_types, ({ nesting_mode: mode, block }: any) =>
        mode === "single" ? blockShape(block) : ({ [mode]: blockShape(block) } as Shape),
      ),
    },
  };
}

function typeShape(type: any = "dynamic"): Shape {
  if (typeof type === "string") return type as Shape;
  const [kind, inner] = type;
  if (kind === "object") return { fields: mapValues(inner, (field) => typeShape(field)), isObject: true };
  return { [kind]: typeShape(inner) } as Shape;
}
