import type { Rule } from "./core/rule";

export const rules: readonly Rule[] = [];
