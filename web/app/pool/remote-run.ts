import type { Remote } from "comlink";
import type { EngineCatalog } from "../../lib/catalog-types";
import type { Experiment } from "../../lib/experiment/types";
import type { Status } from "../../lib/run/types";
import type { Host } from "../worker/host";
import type { Call, Pace, Plan, Recovery, RunInfo, Snapshot } from "../worker/protocol";
import { WorkerLost } from "./engine-worker";
import { leaveSeat, type Seat, takeSeat } from "./seats";

/** How long a worker may take to halt before it is ended. */
const HALT_MILLISECONDS = 80;

export interface RunOwner {
  crashed(error: Error): void;
}

/** A run in a pooled worker. It outlives that worker: the next request restores it in another. */
export class RemoteRun {
  info!: RunInfo;
  catalog!: EngineCatalog;
  private seat?: Seat;
  private seated?: Promise<unknown>;
  private recovery?: Recovery;
  private epoch = 0;
  private plan?: Plan;

  private constructor(
    private readonly given: Experiment,
    private readonly owner: RunOwner,
  ) {}

  static async open(experiment: Experiment, owner: RunOwner): Promise<RemoteRun> {
    const run = new RemoteRun(experiment, owner);
    try {
      run.catalog = await run.request((host) => host.catalog());
      return run;
    } catch (error) {
      run.release();
      throw error;
    }
  }

  /** As given, plus the versions, the changes and the epoch last seen. */
  get experiment(): Experiment {
    return { ...this.given, ...this.recovery?.record, epoch: this.epoch };
  }

  /** Resolves when the plan is fulfilled, training stops, or `halt` is called. */
  async advance(plan: Plan): Promise<void> {
    this.plan = plan;
    try {
      await this.request(async (host, id) => this.plan === plan && host.advance(id, plan));
    } finally {
      if (this.plan === plan) this.plan = undefined;
    }
  }

  async setPace(pace: Pace): Promise<void> {
    if (!this.plan) return;
    const plan = Object.assign(this.plan, { pace });
    await this.request((host, id) => host.replan(id, plan));
  }

  /** A worker cannot be interrupted inside an epoch, so one that does not answer is ended. */
  async halt(): Promise<void> {
    const { plan, seat } = this;
    this.plan = undefined;
    if (!plan || !seat) return;
    const timer = setTimeout(() => seat.worker.end(), HALT_MILLISECONDS);
    // A worker that is lost has halted too.
    await seat.worker.request((host) => host.halt(seat.id)).catch(() => undefined);
    clearTimeout(timer);
  }

  read<T>(call: Call<T>): Promise<T> {
    return this.request((host, id) => host.read(id, call)) as Promise<T>;
  }

  /** For calls that alter the run. */
  async write(call: Call<Status>): Promise<void> {
    const { status, recovery } = await this.request((host, id) => host.write(id, call));
    this.epoch = status.epoch;
    this.recovery = recovery;
  }

  async snapshot(calls: Call[], knownEpoch?: number): Promise<Snapshot | null> {
    const snapshot = await this.request<Snapshot | null>((host, id) =>
      host.snapshot(id, calls, knownEpoch),
    );
    this.epoch = snapshot?.status.epoch ?? this.epoch;
    this.recovery = snapshot?.recovery ?? this.recovery;
    return snapshot;
  }

  /** Frees the run in its worker. */
  release(): void {
    this.plan = undefined;
    this.seat?.worker.mourners.delete(this.onLost);
    if (this.seat) leaveSeat(this.seat);
    this.seat = undefined;
  }

  private readonly onLost = (lost: WorkerLost): void => {
    this.seat = undefined;
    if (!lost.crashed) return;
    this.plan = undefined;
    if (this.info) this.owner.crashed(lost);
  };

  private sit(): Seat {
    const seat = takeSeat(this.owner);
    seat.worker.mourners.add(this.onLost);
    this.seated = seat.worker.request(async (host) => {
      if (this.info) return host.restore(seat.id, this.given, this.recovery, this.epoch);
      this.info = await host.open(seat.id, this.given);
      const { data } = this.given;
      if (data && !("name" in data)) this.info.settings.data = data;
    });
    return seat;
  }

  private async request<T>(send: (host: Remote<Host>, id: number) => Promise<T>): Promise<T> {
    for (let crashes = 0; ;) {
      const { worker, id } = (this.seat ??= this.sit());
      try {
        await this.seated;
        return await worker.request((host) => send(host, id));
      } catch (error) {
        if (!(error instanceof WorkerLost) || (error.crashed && ++crashes > 1)) throw error;
      }
    }
  }
}
