import type { ReactiveController } from "lit";
import type { Experiment } from "../../lib/experiment/types";
import type { LabEvent } from "../state/store";
import type { LabView } from "../ui/view";

/** While training plays, a run is saved at most this often. */
const PLAYING_MILLISECONDS = 1000;

/** Hands the lab's experiment to `save` whenever it has changed, once `active` is set. */
export class RunKeeper implements ReactiveController {
  active = false;
  private saved: unknown[] = [];
  private savedAt = 0;
  private unsubscribe?: () => void;

  constructor(
    private readonly view: LabView,
    private readonly save: (experiment: Experiment) => unknown,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    this.unsubscribe = this.view.lab.subscribe((event) => this.follow(event));
  }

  hostDisconnected(): void {
    this.follow();
    this.unsubscribe?.();
  }

  follow(event?: LabEvent): void {
    const { info, experiment, playing } = this.view.lab;
    const now = [info, experiment.epoch, JSON.stringify(experiment.changes)];
    const resting = performance.now() < this.savedAt + PLAYING_MILLISECONDS;
    if (!this.active || !info || (event === "frame" && playing && resting)) return;
    if (now.every((part, i) => part === this.saved[i])) return;
    [this.saved, this.savedAt] = [now, performance.now()];
    this.save(experiment);
  }
}
