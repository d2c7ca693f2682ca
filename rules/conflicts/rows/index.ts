import type { Row } from "../row";
import { IAM_ROWS } from "./iam";

/** The tables, under the headings that the generated list of rows gives them. */
export const TABLES: Readonly<Record<string, readonly Row[]>> = {
  IAM: IAM_ROWS,
};

export const ROWS: readonly Row[] = Object.values(TABLES).flat();
