/** Trains one experiment from several seeds, and sums up how it did. */
import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import type { Experiment } from "../experiment/types";
import type { Run, Status, Summary } from "../run/types";

export interface Finish extends Status {
  seed: number;
  /** Computing time. */
  seconds: number;
  /** On the test rows: the accuracy for classes, and otherwise the RMSE. Null without any. */
  test: number | null;
}

/** The training error over the seeds. A run that has stopped keeps its last error. */
export interface Band {
  x: number[];
  errors: Summary[];
}

export interface Standing {
  finishes: Finish[];
  /** How many runs stopped at the goal. */
  reached: number;
  epochs: Summary;
  seconds: Summary;
  error: Summary;
  test: Summary | null;
  /** Both end where the median run does. */
  byEpoch: Band;
  bySeconds: Band;
}

type Reading = Record<"epoch" | "seconds" | "error", number>;

/** Readings are evenly spaced on a logarithmic axis, each this many times as far as the last. */
const SPACING = 1.1;
/** No browser's clock is finer than this. */
export const LEAST_SECONDS = 1e-4;
const REPORT_MILLISECONDS = 100;

const nextEpoch = (epoch: number): number => Math.max(epoch + 1, Math.floor(epoch * SPACING));

function record(run: Run, onSlice: (epoch: number) => void): Reading[] {
  let status = run.status();
  const readings = [{ ...status, seconds: 0 }];
  while (!status.stop) {
    const mark = nextEpoch(status.epoch);
    while (!status.stop && status.epoch < mark) {
      status = run.step(mark - status.epoch, REPORT_MILLISECONDS);
      onSlice(status.epoch);
    }
    readings.push({ ...status, seconds: run.state().seconds });
  }
  return readings;
}

function marks(first: number, last: number, next: (mark: number) => number): number[] {
  const all = [];
  for (let mark = first; mark < last; mark = next(mark)) all.push(mark);
  return [...all, Math.max(first, last)];
}

/** `report` gets the share of the work that is done, about ten times a second. */
export function race(
  engine: Engine,
  { experiment, seeds }: { experiment: Experiment; seeds: number[] },
  report: (share: number) => void = () => undefined,
): Standing {
  let reportedAt = performance.now();
  const runs = seeds.map((seed, done) =>
    withRun(engine, { ...experiment, seed }, (run) => {
      const readings = record(run, (epoch) => {
        if (performance.now() - reportedAt < REPORT_MILLISECONDS) return;
        reportedAt = performance.now();
        report((done + epoch / Number(run.settings.training.epochs)) / seeds.length);
      });
      const { test } = run.metrics();
      const { seconds } = readings[readings.length - 1];
      const finish = { ...run.status(), seed, seconds, test: test && (test.accuracy ?? test.rmse) };
      return { readings, finish };
    }),
  );

  const finishes = runs.map(({ finish }) => finish);
  const over = (key: keyof Reading): Summary => engine.summarise(finishes.map((f) => f[key]))!;
  const band = (key: keyof Reading, x: number[]): Band => ({
    x,
    errors: x.map((mark) =>
      engine.summarise(runs.map((run) => run.readings.findLast((r) => r[key] <= mark)!.error))!,
    ),
  });
  const [epochs, seconds] = [over("epoch"), over("seconds")];
  return {
    finishes,
    reached: finishes.filter(({ stop }) => stop === "goal").length,
    epochs,
    seconds,
    error: over("error"),
    test: engine.summarise(finishes.flatMap(({ test }) => test ?? [])),
    byEpoch: band("epoch", marks(1, Math.ceil(epochs.median), nextEpoch)),
    bySeconds: band(
      "seconds",
      marks(LEAST_SECONDS, seconds.median, (mark) => mark * SPACING),
    ),
  };
}

/** The run that reached the goal in the fewest epochs, or else the one with the lowest error. */
export function bestFinish(finishes: Finish[]): Finish {
  const reached = finishes.filter(({ stop }) => stop === "goal");
  return reached.length > 0
    ? reached.reduce((best, finish) => (finish.epoch < best.epoch ? finish : best))
    : finishes.reduce((best, finish) => (finish.error < best.error ? finish : best));
}
