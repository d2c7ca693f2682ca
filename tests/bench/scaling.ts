import path from "node:path";
import { compiled } from "../../tools/compile";
import { run, succeeded } from "../../tools/process";
import { median, type Figure } from "./measure";
import { PROGRAMS } from "./programs";

const SIZES = [1000, 10_000, 100_000];
const UNITS = { time: "ms", memory: "MB", output: "KB" };

async function costsOf(shape: string, size: number) {
  const args = ["--expose-gc", compiled(path.join(__dirname, "scaling-run.ts")), shape, String(size)];
  const costs: Record<string, number>[] = [];
  for (let turn = 0; turn < 3; turn++) costs.push(JSON.parse(succeeded(await run(process.execPath, args)).stdout));
  return costs;
}

export async function benchScaling(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const shape of Object.keys(PROGRAMS)) {
    const costs: Record<string, number>[][] = [];
    for (const size of SIZES) costs.push(await costsOf(shape, size));
    for (const [cost, unit] of Object.entries(UNITS)) {
      const at = (step: number) => median(costs[step]!.map((sample) => sample[cost]!));
      for (let step = 1; step < SIZES.length; step++) {
        const [larger, smaller] = [SIZES[step]!, SIZES[step - 1]!].map((size) => size.toLocaleString("en-US"));
        const title = `Rule ${cost}, ${shape}: ${larger} against ${smaller} resources`;
        figures.push({ title, unit, measured: at(step), baseline: at(step - 1), limit: 12 });
      }
    }
  }
  return figures;
}
