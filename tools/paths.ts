import path from "node:path";

/** The checkout, which is also the policy pack's folder. */
export const ROOT = path.resolve(__dirname, "..");

/** Generated files. Deleting it is always safe. */
export const GENERATED = path.join(ROOT, ".cache");
