import { rules } from "../rules";
import { toPolicies, type Policy } from "./adapter";

export const policies: Policy[] = toPolicies(rules);
