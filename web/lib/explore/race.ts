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

export interface Standing {
  finishes: Finish[];
  /** How many runs stopped at the goal. */
  reached: number;
  epochs: Summary;
  seconds: Summary;
  error: Summary;
  test: Summary | null;
  /** The training error up to the median run's end. A run that has stopped keeps its last error. */
  curve: { epoch: number; error: Summary }[];
}

const REPORT_MILLISECONDS = 100;

/** Readings are evenly spaced on a logarithmic axis. */
const nextEpoch = (epoch: number): number => Math.max(epoch + 1, Math.floor(epoch * 1.1));

function record(run: Run, onSlice: (epoch: number) => void): Status[] {
  let status = run.status();
  const readings = [status];
  while (!status.stop) {
    const mark = nextEpoch(status.epoch);
    while (!status.stop && status.epoch < mark) {
      status = run.step(mark - status.epoch, REPORT_MILLISECONDS);
      onSlice(status.epoch);
    }
    readings.push(status);
  }
  return readings;
}

function epochsUpTo(last: number): number[] {
  const epochs = [];
  for (let epoch = 1; epoch < last; epoch = nextEpoch(epoch)) epochs.push(epoch);
  return [...epochs, Math.max(1, last)];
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
      const { seconds } = run.state();
      const finish = { ...run.status(), seed, seconds, test: test && (test.accuracy ?? test.rmse) };
      return { readings, finish };
    }),
  );

  const finishes = runs.map(({ finish }) => finish);
  const over = (key: "epoch" | "seconds" | "error"): Summary =>
    engine.summarise(finishes.map((finish) => finish[key]))!;
  const errorsAt = (epoch: number): number[] =>
    runs.map(({ readings }) => readings.findLast((reading) => reading.epoch <= epoch)!.error);
  const epochs = over("epoch");
  return {
    finishes,
    reached: finishes.filter(({ stop }) => stop === "goal").length,
    epochs,
    seconds: over("seconds"),
    error: over("error"),
    test: engine.summarise(finishes.flatMap(({ test }) => test ?? [])),
    curve: epochsUpTo(Math.ceil(epochs.median)).map((epoch) => ({
      epoch,
      error: engine.summarise(errorsAt(epoch))!,
    })),
  };
}

/** The run that reached the goal in the fewest epochs, or else the one with the lowest error. */
export function bestFinish(finishes: Finish[]): Finish {
  const reached = finishes.filter(({ stop }) => stop === "goal");
  return reached.length > 0
    ? reached.reduce((best, finish) => (finish.epoch < best.epoch ? finish : best))
    : finishes.reduce((best, finish) => (finish.error < best.error ? finish : best));
}
