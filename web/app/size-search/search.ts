/** A search in progress. It lives in the lab, so it goes on while its view is out of sight. */
import type { Experiment } from "../../lib/experiment/types";
import type { SearchOptions, SearchPlan } from "../../lib/search/plan";
import type { SizeResult } from "../../lib/search/trial";
import { runJob } from "../pool/run-job";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";

export interface Search {
  experiment: Experiment;
  state: "running" | "done" | "cancelled" | "failed";
  plan?: SearchPlan;
  /** Restarts finished, over all sizes. */
  progress: number;
  /** In order of size. */
  results: SizeResult[];
  error?: Error;
  cancel(): void;
}

export const currentSearch: Slice<Search | null> = { initial: null };

export async function startSearch(lab: Lab, options: SearchOptions): Promise<void> {
  const { experiment } = lab;
  const controller = new AbortController();
  const { signal } = controller;
  let search: Search = {
    experiment,
    state: "running",
    progress: 0,
    results: [],
    cancel: () => end({ state: "cancelled" }),
  };
  const update = (change: Partial<Search>): void => {
    if (!signal.aborted) lab.set(currentSearch, (search = { ...search, ...change }));
  };
  const end = (change: Partial<Search>): void => {
    unsubscribe();
    update(change);
    controller.abort();
  };
  const unsubscribe = lab.subscribe(() => isAbout(search, lab) || search.cancel());
  update({});

  try {
    const plan = await runJob("planSearch", { experiment, options }, { signal });
    update({ plan });
    const onProgress = (): void => update({ progress: search.progress + 1 });
    const trials = plan.sizes.map(async (size) => {
      const result = await runJob("trySize", { experiment, plan, size }, { signal, onProgress });
      update({ results: [...search.results, result].sort((a, b) => a.size - b.size) });
    });
    await Promise.all(trials);
    end({ state: "done" });
  } catch (error) {
    end({ state: "failed", error: error as Error });
  }
}

/** Results mean nothing for other data. */
export function isAbout({ experiment }: Search, lab: Lab): boolean {
  const { data, preset } = lab.experiment;
  return experiment.data === data && experiment.preset === preset;
}
