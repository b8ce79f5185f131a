const WARM_UP = 5;

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each task. They take turns, so that a busy machine slows all of them alike. */
export async function race(tasks, runs = 21, warmUp = WARM_UP) {
  const times = Object.keys(tasks).map(() => []);
  for (let run = -warmUp; run < runs; run++) {
    for (const [index, task] of Object.values(tasks).entries()) {
      const start = performance.now();
      await task();
      if (run >= 0) times[index].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.keys(tasks).map((name, index) => [name, median(times[index])]));
}

/** The megabytes of heap that the result of `task` holds on to. */
export function heldBy(task) {
  const heap = () => {
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const kept = [];
  const before = heap();
  kept.push(task());
  return (heap() - before) / 1e6 / kept.length;
}

export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;

export function row(measure, result, target, isMet) {
  const verdict = target ? `${target}: ${isMet ? 'met' : '**missed**'}` : '';
  console.log(`| ${measure} | ${result} | ${verdict} |`);
}
