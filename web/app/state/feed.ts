import type { Status } from "../../lib/run/types";
import type { RemoteRun } from "../pool/remote-run";
import type { Call, RunInfo } from "../worker/protocol";

export type Needs = Record<string, Call | undefined>;
export type Answers<N extends Needs> = {
  [K in keyof N]: N[K] extends Call<infer A>
    ? A
    : NonNullable<N[K]> extends Call<infer A>
      ? A | undefined
      : undefined;
};

export interface Delivery {
  /** The run that answered. It may have been replaced by the time a view renders. */
  about: RunInfo;
  answers?: Record<string, unknown>;
  error?: string;
}

export interface Watcher {
  /** What to fetch with every snapshot; nothing while the view is hidden. */
  needs(info: RunInfo): Needs | undefined;
  receive(delivery: Delivery): void;
}

export interface Frame {
  status: Status;
  milliseconds: number;
  /** Hands the answers to the watchers. */
  deliver(): void;
}

/** Fetches what all watchers need in one message, so that they show the same epoch. */
export async function fetchFrame(
  run: RemoteRun,
  watchers: Iterable<Watcher>,
  knownEpoch?: number,
): Promise<Frame | null> {
  const calls: Call[] = [];
  const keys: string[] = [];
  const indexOf = (call: Call): number => {
    const key = JSON.stringify(call);
    if (!keys.includes(key)) calls[keys.push(key) - 1] = call;
    return keys.indexOf(key);
  };
  const orders = [...watchers].map((watcher) => {
    const needs = watcher.needs(run.info);
    const slots = Object.entries(needs ?? {}).flatMap(([name, call]) =>
      call ? [{ name, index: indexOf(call) }] : [],
    );
    return { watcher, slots: needs && slots };
  });

  const snapshot = await run.snapshot(calls, knownEpoch);
  if (!snapshot) return null;

  const deliver = (): void => {
    for (const { watcher, slots } of orders) {
      const values: Record<string, unknown> = {};
      let error: string | undefined;
      for (const { name, index } of slots ?? []) {
        const answer = snapshot.answers[index];
        if (answer.status === "fulfilled") values[name] = answer.value;
        else error = String(answer.reason);
      }
      const answers = slots && error === undefined ? values : undefined;
      watcher.receive({ about: run.info, answers, error });
    }
  };
  return { status: snapshot.status, milliseconds: snapshot.milliseconds, deliver };
}
