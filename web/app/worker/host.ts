import type { EngineCatalog } from "../../lib/catalog-types";
import { type Engine, startEngine } from "../../lib/engine/engine";
import type { Experiment } from "../../lib/experiment/types";
import type { Status } from "../../lib/run/types";
import { describe } from "./describe";
import { HostedRun } from "./hosted-run";
import { type JobName, jobs } from "./jobs";
import type { Job } from "./jobs/job";
import type { Call, Plan, Recovery, RunInfo, Snapshot } from "./protocol";

/** Milliseconds of training between two looks at the messages. */
const SLICE = 3;

/** What a worker offers to the page: any number of runs, or one job. */
export class Host {
  private engine!: Engine;
  private readonly runs = new Map<number, HostedRun>();
  // Unlike a timer, a message comes back without a minimum delay.
  private readonly wakeUp = new MessageChannel();
  private awake = false;

  async start(module: WebAssembly.Module): Promise<void> {
    this.engine = await startEngine(module);
    this.wakeUp.port1.onmessage = () => this.work();
  }

  catalog(): EngineCatalog {
    return this.engine.catalog;
  }

  open(id: number, experiment: Experiment): RunInfo {
    const { run } = this.create(id, experiment);
    const info = describe(run, experiment);
    // The page has the user's rows already, and copying them back would stall it.
    const own = experiment.data && !("name" in experiment.data);
    return own ? { ...info, settings: { ...info.settings, data: { name: "" } } } : info;
  }

  restore(id: number, experiment: Experiment, recovery: Recovery | undefined, epoch: number): void {
    const { run } = this.create(id, { ...experiment, ...recovery?.record });
    if (recovery) run.resume(recovery.checkpoint);
    if (run.status().epoch < epoch) run.seek(epoch);
  }

  close(id: number): void {
    this.runs.get(id)?.halt();
    this.runs.get(id)?.run.dispose();
    this.runs.delete(id);
  }

  advance(id: number, plan: Plan): Promise<void> {
    const done = this.hosted(id).advance(plan);
    if (!this.awake) this.wakeUp.port2.postMessage(null);
    this.awake = true;
    return done;
  }

  replan(id: number, plan: Plan): void {
    this.hosted(id).replan(plan);
  }

  halt(id: number): void {
    this.hosted(id).halt();
  }

  read(id: number, call: Call): unknown {
    return this.hosted(id).call(call);
  }

  write(id: number, call: Call<Status>): { status: Status; recovery: Recovery } {
    const hosted = this.hosted(id);
    return { status: hosted.call(call) as Status, recovery: hosted.save() };
  }

  /** Null while the run is still at `knownEpoch`. */
  snapshot(id: number, calls: Call[], knownEpoch?: number): Snapshot | null {
    const hosted = this.hosted(id);
    return hosted.run.status().epoch === knownEpoch ? null : hosted.snapshot(calls);
  }

  job(name: JobName, input: unknown, report: (progress: unknown) => void): unknown {
    return (jobs[name] as Job<unknown, unknown, unknown>)(this.engine, input, report);
  }

  private create(id: number, experiment: Experiment): HostedRun {
    // The way to the saved epoch is taken in slices, which Pause can stop.
    const hosted = new HostedRun(this.engine.createRun({ ...experiment, epoch: 0 }));
    this.runs.set(id, hosted);
    return hosted;
  }

  private hosted(id: number): HostedRun {
    const hosted = this.runs.get(id);
    if (!hosted) throw new Error("The run is closed.");
    return hosted;
  }

  private work(): void {
    const active = [...this.runs.values()].filter((hosted) => hosted.advancing);
    const behind = active.filter((hosted) => hosted.slice(SLICE / active.length));
    this.awake = active.some((hosted) => hosted.advancing);
    if (behind.length > 0) this.wakeUp.port2.postMessage(null);
    else if (this.awake) setTimeout(() => this.work(), 5);
  }
}
