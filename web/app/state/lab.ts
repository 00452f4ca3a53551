import type { EngineCatalog } from "../../lib/catalog-types";
import { patched } from "../../lib/experiment/patch";
import { restarted } from "../../lib/experiment/restart";
import type { Edit, Experiment, Notice, Settings } from "../../lib/experiment/types";
import type { History, Status } from "../../lib/run/types";
import { RemoteRun } from "../pool/remote-run";
import { ask, type Call, type RunInfo } from "../worker/protocol";
import { fetchFrame, type Watcher } from "./feed";
import { DEFAULT_SPEED, FLAT_OUT, SPEEDS } from "./pace";
import { Player } from "./player";
import { Store } from "./store";

export const DEFAULT_PRESET = "sine-fit";

/** The run before the last change of a setting. */
export interface Ghost {
  history: History;
  settings: Settings;
}

export interface Failure {
  error: Error;
  /** True when a worker died; otherwise a command was refused. */
  crashed: boolean;
}

/**
 * One element's experiment and the commands on it. Commands run in the order given. One that fails
 * sets `failure`, rejects, and leaves the work as it was; views need not catch it.
 */
export class Lab extends Store {
  status: Status = { epoch: 0, error: 0, stop: null };
  notices: Notice[] = [];
  ghost?: Ghost;
  failure?: Failure;
  /** An index into `SPEEDS`. */
  speed = DEFAULT_SPEED;
  /** True from the first call of `load`. */
  loadRequested = false;
  readonly watchers = new Set<Watcher>();
  private run?: RemoteRun;
  private commands: Promise<unknown> = Promise.resolve();
  private readonly player = new Player(this.watchers, {
    show: (status) => this.show(status),
    changed: () => this.emit("change"),
    failed: (error) => this.fail(error),
  });

  /** Undefined until the first experiment has loaded, as is `catalog`. */
  get info(): RunInfo | undefined {
    return this.run?.info;
  }

  get catalog(): EngineCatalog | undefined {
    return this.run?.catalog;
  }

  /** The experiment to save or share: as given, with its changes and the epoch reached. */
  get experiment(): Experiment {
    return this.run?.experiment ?? {};
  }

  /** The training settings in force: those of epoch 0, with the changes made up to now. */
  get training(): Settings["training"] | undefined {
    const training = this.info && { ...this.info.settings.training };
    for (const change of this.experiment.changes ?? []) {
      if (training && "training" in change && change.epoch <= this.status.epoch) {
        Object.assign(training, change.training);
      }
    }
    return training;
  }

  get playing(): boolean {
    return this.player.playing;
  }

  /** True while training has no set end, as after `play` and unlike during `step`. */
  get playingOn(): boolean {
    return this.player.journey?.paced === true;
  }

  /** Opens an experiment at its saved epoch. For the `sameProblem`, the old curve stays as the ghost. */
  load(experiment: Experiment, sameProblem = false): Promise<Status> {
    this.loadRequested = true;
    return this.travel(async () => {
      await this.replace(experiment, sameProblem);
      return experiment.epoch ?? 0;
    });
  }

  /** Changes settings and starts over; the old error curve stays as the ghost. */
  edit(patch: Experiment | ((settings: Settings) => Experiment)): Promise<void> {
    return this.command(async () => {
      const { info, experiment } = this.current();
      const keys = typeof patch === "function" ? patch(info.settings) : patch;
      const { playing } = this;
      await this.replace(patched(restarted(experiment), keys), !keys.data && !keys.preset);
      if (playing) this.resume();
    });
  }

  /** Applies an edit to the running experiment, which records it with its epoch. */
  change(edit: Edit): Promise<void> {
    return this.command(() => this.write(ask("change", edit)));
  }

  /** Back to epoch 0, with the same starting weights. */
  reset(): Promise<void> {
    return this.command(() => this.replace(restarted(this.current().experiment), true));
  }

  newWeights(): Promise<void> {
    return this.edit(({ seed }) => ({ seed: seed + 1, network: { weights: undefined } }));
  }

  /** Resolves once training has begun. A finished run starts over. */
  play(): Promise<void> {
    return this.command(async () => {
      await this.player.arrived();
      if (this.status.stop) await this.replace(restarted(this.current().experiment), true);
      if (!this.playing) this.resume();
    });
  }

  pause(): Promise<void> {
    // At once, since an earlier command may be waiting for a long epoch; then in turn.
    void this.player.halt();
    return this.command(() => this.player.halt(), false);
  }

  /** Up to `epochs` more epochs, flat out. Pause ends it early. */
  step(epochs = 1): Promise<Status> {
    return this.travel(async () => {
      if (!(epochs >= 0) || Math.floor(epochs) !== epochs) {
        throw new Error(`The number of epochs must be a whole number from 0 up, not ${epochs}.`);
      }
      // Steps add up, so one that is under way finishes first.
      await this.player.arrived();
      await this.player.halt();
      return this.status.epoch + epochs;
    });
  }

  seek(epoch: number): Promise<Status> {
    return this.travel(async () => {
      await this.player.halt();
      if (epoch < this.status.epoch) await this.write(ask("seek", epoch));
      return epoch;
    });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.player.setPace(SPEEDS[speed]);
    this.emit("change");
  }

  /** Calls a `Run` method once. A view that follows training uses `Watch` instead. */
  async read<T>(call: Call<T>): Promise<T> {
    await this.commands;
    return this.current().read(call);
  }

  /** Fetches what the watchers need now. */
  refresh(): void {
    this.player.refresh();
  }

  /** Frees the run in its worker. Any later command restores it. */
  release(): Promise<void> {
    void this.pause();
    return this.command(async () => this.run?.release(), false);
  }

  /** Shows an error in the element's banner; without one, clears the banner. */
  fail(error?: Error, crashed = false): void {
    this.failure = error && { error, crashed };
    this.emit("change");
    if (error) this.emit("error");
  }

  crashed(error: Error): void {
    this.fail(error, true);
  }

  private current(): RemoteRun {
    if (!this.run) throw this.failure?.error ?? new Error("No experiment is loaded.");
    return this.run;
  }

  private command<T>(action: () => Promise<T>, clearsFailure = true): Promise<T> {
    const result = this.commands.then(action);
    this.commands = result.then(
      () => clearsFailure && this.failure && this.fail(),
      (error: Error) => this.fail(error),
    );
    return result;
  }

  /** Runs flat out to the epoch that `prepare` gives. Later commands need not wait for that. */
  private travel(prepare: () => Promise<number>): Promise<Status> {
    const arrival = this.command(async () => {
      const until = await prepare();
      const ahead = until > this.status.epoch && !this.status.stop;
      return { end: ahead ? this.player.start({ pace: FLAT_OUT, until }) : this.status };
    }).then(({ end }) => end);
    arrival.catch(() => undefined);
    return arrival;
  }

  private resume(): void {
    void this.player.start({ pace: SPEEDS[this.speed], until: Infinity, paced: true });
  }

  private async write(call: Call<Status>): Promise<void> {
    await this.current().write(call);
    await this.player.pull();
    this.emit("change");
  }

  private async replace(experiment: Experiment, sameProblem: boolean): Promise<void> {
    const interrupted = this.player.journey;
    await this.player.halt();
    let run: RemoteRun | undefined;
    try {
      run = await RemoteRun.open(experiment, this);
      const ghost = sameProblem ? await this.nextGhost() : undefined;
      const served = new Set(this.watchers);
      const frame = await fetchFrame(run, served);
      this.run?.release();
      this.run = this.player.run = run;
      this.ghost = ghost;
      // The controls show only the parameters in use, so a switch of method needs no notice.
      this.notices = run.info.notices.filter((n) => !sameProblem || n.code !== "ignored-parameter");
      frame?.deliver();
      // A view that opened meanwhile has no answers from this run.
      if ([...this.watchers].some((watcher) => !served.has(watcher))) this.refresh();
      this.status = frame?.status ?? this.status;
      this.emit("change");
    } catch (error) {
      run?.release();
      if (interrupted) void this.player.start(interrupted);
      throw error;
    }
  }

  private async nextGhost(): Promise<Ghost | undefined> {
    if (!this.run || this.status.epoch === 0) return this.ghost;
    return { history: await this.run.read(ask("history")), settings: this.run.info.settings };
  }

  private show(status: Status): void {
    const stopped = status.stop && status.stop !== this.status.stop;
    this.status = status;
    this.emit("frame");
    if (stopped) this.emit("stop");
  }
}
