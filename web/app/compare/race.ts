import type { Experiment } from "../../lib/experiment/types";
import { bestFinish, type Finish, type Standing } from "../../lib/explore/race";
import { runJob } from "../pool/run-job";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import { settingControls } from "../../lib/classroom/controls";
import { type Plan, planRace } from "./plan";

export interface Entrant {
  /** Its place in the plan, which decides its look. */
  index: number;
  value: string;
  experiment: Experiment;
  /** From 0 to 1. */
  progress: number;
  standing?: Standing;
  /** Why it could not run. */
  fault?: Error;
}

/** The settings that are hidden or locked. */
function closedControls(lab: Lab): string {
  return Object.keys(settingControls)
    .filter((id) => !lab.isOpen(id))
    .join();
}

/** Each entrant is one job on the pool. A race goes on while its tab is closed. */
export class Race {
  readonly plan: Plan;
  readonly entrants: Entrant[];
  running = true;
  /** Progress is frequent and concerns one view, so it does not go through the lab. */
  onProgress?: () => void;
  private readonly canceller = new AbortController();
  private readonly closed: string;

  constructor(private readonly lab: Lab) {
    this.plan = planRace(lab);
    this.closed = closedControls(lab);
    this.entrants = this.plan.entrants.map((entrant, index) => ({
      ...entrant,
      index,
      progress: 0,
    }));
    void Promise.all(this.entrants.map((entrant) => this.enter(entrant))).then(() => {
      this.running = false;
      lab.present({});
    });
  }

  get progress(): number {
    return this.entrants.reduce((sum, { progress }) => sum + progress, 0) / this.entrants.length;
  }

  get cancelled(): boolean {
    return this.canceller.signal.aborted;
  }

  /** Whether the playground still has the data that was raced on. */
  get sharesData(): boolean {
    const [now, then] = [this.lab.experiment, this.entrants[0].experiment];
    return now.data === then.data && now.preset === then.preset;
  }

  cancel(): void {
    this.canceller.abort();
  }

  /** The entrant's run to take into the playground; none where that would get round a lock. */
  adoptable({ standing }: Entrant): Finish | undefined {
    const { lab, plan } = this;
    const closed = closedControls(lab);
    // A race from before an exercise was opened would bring its own settings into it.
    const sameTerms = !closed || (closed === this.closed && this.sharesData);
    if (!standing || !sameTerms || !plan.changed.every((id) => lab.isOpen(id))) return undefined;
    return lab.isOpen("network.seed") ? bestFinish(standing.finishes) : standing.finishes[0];
  }

  private async enter(entrant: Entrant): Promise<void> {
    const { signal } = this.canceller;
    const onProgress = (share: number): void => {
      // A report travels apart from the result, and may come after it.
      entrant.progress = Math.max(entrant.progress, share);
      this.onProgress?.();
    };
    try {
      const input = { experiment: entrant.experiment, seeds: this.plan.seeds };
      entrant.standing = await runJob("race", input, { signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      entrant.fault = error as Error;
    }
    onProgress(1);
  }
}

export const lastRace: Slice<Race | undefined> = { initial: undefined };
