// What the browser benchmarks share.
const RUNS = 5;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOfRuns(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await measure(run));
  return Math.round(median(values));
}

/** Runs in the page before its own scripts. */
export function instrumentPaint() {
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()))),
    );
}
