import type { Run } from "../../lib/run/types";
import type { Call, Plan, Recovery, Snapshot } from "./protocol";

const CHECKPOINT_INTERVAL = 250;

interface Progress {
  plan: Plan;
  /** Epochs that the pace has allowed and that have not run yet. */
  credit: number;
  creditedAt: number;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** A run inside a worker, trained a time slice at a time. */
export class HostedRun {
  private progress?: Progress;
  private savedEpoch = -1;
  private nextSave = 0;

  constructor(readonly run: Run) {}

  get advancing(): boolean {
    return this.progress !== undefined;
  }

  /** Resolves when the plan is fulfilled, training stops, or `halt` is called. */
  advance(plan: Plan): Promise<void> {
    this.halt();
    return new Promise((resolve, reject) => {
      this.progress = { plan, credit: 1, creditedAt: performance.now(), resolve, reject };
    });
  }

  replan(plan: Plan): void {
    if (this.progress) Object.assign(this.progress, { plan, credit: 0 });
  }

  halt(): void {
    this.progress?.resolve();
    this.progress = undefined;
  }

  /** Runs the epochs that are due. True when more are due at once. */
  slice(milliseconds: number): boolean {
    const progress = this.progress;
    if (!progress) return false;
    try {
      const { pace, until } = progress.plan;
      const { epoch } = this.run.status();
      const now = performance.now();
      const rate = pace.base + pace.growth * epoch;
      const seconds = Math.max(now - progress.creditedAt, 0.01) / 1000;
      // Capped, so that a stall is not followed by a burst.
      progress.credit = Math.min(progress.credit + rate * seconds, 1 + rate / 10, 1e9);
      progress.creditedAt = now;
      const due = Math.min(Math.floor(progress.credit), until - epoch);
      const status = due > 0 ? this.run.step(due, milliseconds) : this.run.status();
      progress.credit -= status.epoch - epoch;
      if (status.stop || status.epoch >= until) this.halt();
      return this.advancing && progress.credit >= 1;
    } catch (error) {
      progress.reject(error);
      this.progress = undefined;
      return false;
    }
  }

  call({ method, args }: Call): unknown {
    return Reflect.apply(this.run[method], this.run, args);
  }

  save(): Recovery {
    const start = performance.now();
    const { version, engine, changes } = this.run.experiment();
    const checkpoint = this.run.checkpoint();
    const end = performance.now();
    this.savedEpoch = this.run.status().epoch;
    this.nextSave = end + Math.max(CHECKPOINT_INTERVAL, 30 * (end - start));
    return { record: { version, engine, changes }, checkpoint };
  }

  snapshot(calls: Call[]): Snapshot {
    const start = performance.now();
    const status = this.run.status();
    const answers = calls.map((call): PromiseSettledResult<unknown> => {
      try {
        return { status: "fulfilled", value: this.call(call) };
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        return { status: "rejected", reason: error instanceof Error ? error.message : error };
      }
    });
    const due = !this.advancing || (status.epoch !== this.savedEpoch && start >= this.nextSave);
    const recovery = due ? this.save() : undefined;
    return { status, answers, recovery, milliseconds: performance.now() - start };
  }
}
