// A task does its work `count` times and returns the milliseconds that it took.
const warmUpMs = 150;
const sampleMs = 20; // A page's clock ticks every 0.1 ms.
const rounds = 9;

/** The task that calls `work(count)`. */
export function timed(work) {
  return async (count) => {
    const start = performance.now();
    await work(count);
    return performance.now() - start;
  };
}

/** The task that calls `work()` again and again. */
export function repeated(work) {
  return timed((count) => {
    for (let i = 0; i < count; i++) work();
  });
}

/** Warms a task up, and returns the count that fills one sample. */
async function calibrate(task) {
  let count = 1;
  for (let spent = 0, calls = 0; spent < warmUpMs || calls < 2; calls++) {
    const ms = await task(count);
    spent += ms;
    count = Math.ceil(count * Math.min(4, sampleMs / ms));
  }
  return count;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Milliseconds for one unit of each named task. The tasks take turns, so that a change in the
 * machine's speed falls on all of them.
 */
export async function measure(tasks, { fastest }) {
  const entries = [];
  for (const [name, task] of Object.entries(tasks)) {
    entries.push({ name, task, count: await calibrate(task), samples: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { task, count, samples } of entries) samples.push((await task(count)) / count);
  }
  const summary = (samples) => (fastest ? Math.min(...samples) : median(samples));
  return Object.fromEntries(entries.map(({ name, samples }) => [name, summary(samples)]));
}
