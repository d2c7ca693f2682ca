/** One measured ratio and the most that it may be. */
export interface Figure {
  title: string;
  unit: string;
  measured: number;
  baseline: number;
  limit: number;
}

export const median = (samples: number[]) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)]!;

/** Takes turns between the two sides, so that a busy moment slows both. Gives each side's median. */
export async function sideBySide(runs: number, ours: () => Promise<number>, baseline: () => Promise<number>) {
  const samples = { measured: [] as number[], baseline: [] as number[] };
  for (let run = 0; run < runs; run++) {
    samples.baseline.push(await baseline());
    samples.measured.push(await ours());
  }
  return { measured: median(samples.measured), baseline: median(samples.baseline) };
}

export async function millisecondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
