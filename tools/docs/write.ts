// `npm run docs` rewrites docs/rows.md after a change to a table.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../paths";
import { rowsPage } from "./rows-page";

void rowsPage().then((page) => writeFileSync(path.join(ROOT, "docs", "rows.md"), page));
