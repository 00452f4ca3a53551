import type { Status } from "../../lib/run/types";
import type { RemoteRun } from "../pool/remote-run";
import type { Pace, Plan } from "../worker/protocol";
import { fetchFrame, type Watcher } from "./feed";

/** Training gets at least this many times the worker's time that snapshots take. */
const TRAINING_SHARE = 7;

export interface Journey extends Plan {
  /** True when it follows the speed control and has no set end. */
  paced?: boolean;
}

interface Audience {
  show(status: Status): void;
  /** `playing` has changed. */
  changed(): void;
  failed(error: Error): void;
}

const nextFrame = (): Promise<number> => new Promise((resolve) => requestAnimationFrame(resolve));

/** Keeps a run training, and pulls its newest snapshot at most once a frame. */
export class Player {
  run?: RemoteRun;
  journey?: Journey;
  private ended: Promise<unknown> = Promise.resolve();
  private shown?: Status;
  private stale = false;
  private following = false;
  private restUntil = 0;

  constructor(
    private readonly watchers: Set<Watcher>,
    private readonly audience: Audience,
  ) {}

  get playing(): boolean {
    return this.journey !== undefined;
  }

  /** Resolves, never rejects, once the journey has ended and its last snapshot is shown. */
  start(journey: Journey): Promise<Status> {
    this.journey = journey;
    const ended = this.travel(journey);
    this.ended = ended;
    this.audience.changed();
    void this.follow();
    return ended;
  }

  async halt(): Promise<void> {
    this.leave(this.journey);
    await this.run?.halt();
    await this.ended;
  }

  /** Waits for a journey that has a set end. */
  async arrived(): Promise<void> {
    if (!this.journey?.paced) await this.ended;
  }

  setPace(pace: Pace): void {
    if (this.journey?.paced) this.run?.setPace(pace).catch(this.audience.failed);
  }

  refresh(): void {
    this.stale = true;
    void this.follow();
  }

  async pull(knownEpoch?: number): Promise<void> {
    const { run } = this;
    if (!run) return;
    try {
      const frame = await fetchFrame(run, this.watchers, knownEpoch);
      if (!frame || run !== this.run) return;
      this.restUntil = performance.now() + TRAINING_SHARE * frame.milliseconds;
      this.shown = frame.status;
      frame.deliver();
      this.audience.show(frame.status);
    } catch (error) {
      if (run === this.run) this.audience.failed(error as Error);
    }
  }

  private async travel(journey: Journey): Promise<Status> {
    await this.run?.advance(journey).catch(this.audience.failed);
    await this.pull();
    this.leave(journey);
    return this.shown as Status;
  }

  private leave(journey?: Journey): void {
    if (!journey || this.journey !== journey) return;
    this.journey = undefined;
    this.audience.changed();
  }

  private async follow(): Promise<void> {
    if (this.following) return;
    this.following = true;
    while (this.playing || this.stale) {
      await nextFrame();
      const due = this.playing && performance.now() >= this.restUntil;
      const wanted = this.stale && this.watchers.size > 0;
      this.stale = false;
      if (wanted) await this.pull();
      else if (due) await this.pull(this.shown?.epoch);
    }
    this.following = false;
  }
}
