/**
 * Keeps the page's address and the lab in step. The address holds the whole experiment, or for the
 * user's own data only the id under which this browser keeps it.
 */
import type { Experiment } from "../../lib/experiment/types";
import { linkOptions, type LinkOptions, packLink, unpackLink } from "../../lib/link";
import { experimentFormat, toJson } from "../../lib/saved";
import { sections } from "../shell/sections";
import { DEFAULT_PRESET, type Lab } from "../state/lab";
import { leftEntry } from "./detour";
import { holdsOwnData, isOurs, type Kept, notedEpoch, sameEntry, sameRun } from "./history-entry";
import { linkNotice, type LinkNotice, unkeptWork } from "./notice";
import { newWorkId, shelve, unshelve } from "./shelf";
import { isHeavy } from "./workload";

/** The other sections have addresses of their own. */
const SECTIONS = ["playground", "data"];
/** Safari allows a hundred changes of the address in thirty seconds. */
const WRITE_INTERVAL = 350;
/** Browsers handle longer addresses badly. */
const LONGEST_ADDRESS = 60_000;

export class AddressKeeper {
  private kept?: Kept;
  /** Counts navigations, so that slow work for an earlier one is dropped. */
  private visit = 0;
  private opening = false;
  private writing = false;
  private stale = false;
  private shelving = false;
  private warnedOf?: Experiment;
  /** After a reload in another section, the work that has yet to be opened again. */
  private left = leftEntry();

  constructor(
    private readonly lab: Lab,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener(
      "abort",
      lab.subscribe(() => void this.follow()),
    );
    addEventListener("hashchange", () => void this.open(), { signal });
    addEventListener("beforeunload", (event) => this.warnOfLoss(event), { signal });
    void (location.hash ? this.open() : this.follow());
  }

  private warnOfLoss(event: BeforeUnloadEvent): void {
    if (this.shelving || this.lab.get(unkeptWork)) event.preventDefault();
  }

  private tell(notice: LinkNotice | null): void {
    this.lab.set(linkNotice, notice);
  }

  private async open(confirmed = false): Promise<void> {
    const { lab } = this;
    const visit = ++this.visit;
    const options = linkOptions(location.hash);
    this.kept = undefined;
    this.opening = false;
    if (!isOurs(options)) return;

    this.opening = true;
    this.left = undefined;
    this.tell(null);
    // A tool, like the results in My data, may compute as it opens, and Pause does not reach that.
    const fromOutside = "experiment" in options && notedEpoch() === undefined;
    const view: LinkOptions = fromOutside ? {} : options;
    const section = sections.find(({ id }) => id === view.section)?.id ?? "playground";
    lab.present({ section, tool: view.tool ?? null });
    let opened = false;
    try {
      const experiment = await this.read(options, confirmed);
      if (visit !== this.visit) return;
      // Going back from another section must not train a long run all over again.
      if (experiment && sameRun(experiment, lab.experiment)) await lab.seek(experiment.epoch ?? 0);
      else if (experiment) await lab.load(experiment);
      opened = experiment !== undefined;
    } catch (error) {
      if (visit !== this.visit) return;
      lab.fail();
      this.tell({ kind: "unreadable", error: error as Error });
    }
    // A failure here is shown by the lab.
    if (!lab.info) await lab.load({ preset: DEFAULT_PRESET }).catch(() => undefined);
    if (visit !== this.visit) return;
    this.kept = { ...this.current(), asReceived: !opened || notedEpoch() === undefined };
    this.opening = false;
  }

  /** Undefined, with a notice that says why, when there is nothing to open now. */
  private async read(options: LinkOptions, confirmed: boolean): Promise<Experiment | undefined> {
    const epoch = notedEpoch();
    const experiment: Experiment | undefined =
      options.work === undefined
        ? ((await unpackLink(experimentFormat, location.hash)) ?? { preset: DEFAULT_PRESET })
        : await unshelve(options.work);
    if (!experiment) return void this.tell({ kind: "elsewhere" });
    if (epoch !== undefined) return { ...experiment, epoch };
    if (confirmed || options.work || !isHeavy(experiment)) return experiment;
    return void this.tell({ kind: "heavy", open: () => this.open(true) });
  }

  private current(): Kept {
    const { section, tool } = this.lab.presentation;
    return { experiment: this.lab.experiment, info: this.lab.info, section, tool };
  }

  /** Writes at once, and then at most once an interval. */
  private async follow(): Promise<void> {
    this.stale = true;
    if (this.writing) return;
    this.writing = true;
    while (this.stale && !this.signal.aborted) {
      this.stale = false;
      if (await this.write()) await new Promise((resolve) => setTimeout(resolve, WRITE_INTERVAL));
    }
    this.writing = false;
  }

  /** False when there was nothing to write. */
  private async write(): Promise<boolean> {
    const { lab, kept, visit } = this;
    const now = this.current();
    if (this.opening || !lab.info || !SECTIONS.includes(now.section)) return false;
    if (this.reopenLeft(now)) return false;
    const { experiment } = now;
    const state = { epoch: experiment.epoch };
    const continues =
      kept !== undefined && sameEntry(kept, now) && isOurs(linkOptions(location.hash));
    const replaces = continues && !kept.asReceived;
    const sameChanges = continues && toJson(kept.experiment.changes) === toJson(experiment.changes);
    if (sameChanges && kept.tool === now.tool) {
      const epochs = [kept.experiment.epoch, notedEpoch() ?? state.epoch];
      if (epochs.every((epoch) => epoch === state.epoch)) return false;
      // Each new address is a line in the browser's history, so training only notes its epoch.
      if (lab.playing && replaces) {
        history.replaceState(state, "");
        return true;
      }
    }

    const fragment = await this.fragmentFor(now, replaces ? kept.workId : undefined);
    if (visit !== this.visit || !SECTIONS.includes(lab.presentation.section)) return true;
    history[replaces ? "replaceState" : "pushState"](state, "", fragment);
    this.kept = now;
    return true;
  }

  /** False if there is no such work, or the lab has been given other work since. */
  private reopenLeft({ experiment, section }: Kept): boolean {
    const { left } = this;
    this.left = undefined;
    const untouched = { preset: DEFAULT_PRESET, engine: experiment.engine };
    if (!left || !sameRun(experiment, untouched)) return false;
    const options = new URLSearchParams(left.hash.slice(1));
    options.set("section", section);
    history.pushState(left.state, "", `#${options}`);
    void this.open();
    return true;
  }

  private async fragmentFor(now: Kept, workId?: string): Promise<string> {
    const { experiment, section, tool } = now;
    const options = { ...(section !== "playground" && { section }), ...(tool && { tool }) };
    if (!holdsOwnData(experiment)) {
      const link = await packLink(experimentFormat, experiment, options).catch(() => undefined);
      if (link && link.length <= LONGEST_ADDRESS) return link;
    }
    now.workId = workId ?? newWorkId(experiment);
    this.shelving = true;
    const stored = await shelve(now.workId, experiment);
    this.shelving = false;
    this.noteStorage(experiment, stored);
    return `#${new URLSearchParams({ ...options, work: now.workId })}`;
  }

  /** Warns once for each set of data, but always with its latest state to save. */
  private noteStorage(experiment: Experiment, stored: boolean): void {
    const warning = this.lab.get(unkeptWork);
    if (stored) {
      if (warning && warning.data === experiment.data) this.lab.set(unkeptWork, null);
    } else if (warning || this.warnedOf?.data !== experiment.data) {
      this.lab.set(unkeptWork, (this.warnedOf = experiment));
    }
  }
}
