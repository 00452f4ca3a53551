import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Settings } from "../../lib/experiment/types";
import type { History } from "../../lib/run/types";
import { plainName } from "../names/names";
import { plotPanelStyles } from "../plot/panel-styles";
import "../plot/plot";
import type { Plot, Series } from "../plot/types";
import { PART_LOOKS } from "../result/samples";
import type { Ghost } from "../state/lab";
import { formatCount, formatError } from "../ui/format";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { decades, roundUp } from "./ranges";
import { furthestHistory, lastEpoch, paintPlayhead, Rewind, rewindStyles } from "./rewind";
import { texts } from "./texts";

/** What the ghost had that the present run has not: "traingd", "logsig". */
function difference(old: Settings, now: Settings): string {
  if (old.training.method !== now.training.method) return old.training.method;
  if (String(old.network.hidden) !== String(now.network.hidden)) {
    return `[${old.network.hidden.join(" ")}]`;
  }
  return old.network.activations.find((name, i) => name !== now.network.activations[i]) ?? "";
}

/** The training, validation and test errors, and the ghost of the run before. */
@customElement("bp-error-curve")
export class ErrorCurve extends LabView {
  static override styles = [plotPanelStyles, rewindStyles];

  /** For a report: this run alone, as far as it has gone, with no rewinding. */
  @property({ type: Boolean }) still = false;
  private readonly rewind = new Rewind(this);
  private readonly run = new Watch(this, () => ({ history: ask("history") }));

  override render(): TemplateResult {
    const { info } = this.lab;
    const history = this.run.value?.history;
    const furthest =
      info && history && (this.still ? history : furthestHistory(this.lab, info, history));
    const { rewind } = this;
    const t = texts[this.language];
    rewind.end = furthest && !this.still ? lastEpoch(furthest) : 0;
    return html`<bp-plot
      class=${rewind.enabled ? "rewinds" : ""}
      heading=${t.heading}
      .plot=${furthest && this.plot(history, furthest, info.settings)}
      @pointerdown=${rewind.onPointer}
      @pointermove=${rewind.onPointer}
      @pointerup=${rewind.onPointer}
      @pointercancel=${rewind.onPointer}
      >${rewind.slider()}</bp-plot
    >`;
  }

  private ghostSeries({ history, settings }: Ghost, now: Settings): Series {
    const detail = difference(settings, now);
    const label = texts[this.language].previous + (detail && ` (${detail})`);
    return {
      label,
      color: "muted",
      line: "solid",
      opacity: 0.4,
      x: history.epoch,
      y: history.train,
    };
  }

  private errorSeries(history: History): Series[] {
    return (["train", "validation", "test"] as const).flatMap((part): Series[] => {
      const { color, line } = PART_LOOKS[part];
      const [x, y] = [history.epoch, history[part]];
      return y ? [{ label: plainName("part", part, this.language), color, line, x, y }] : [];
    });
  }

  private plot(history: History, furthest: History, settings: Settings): Plot {
    const t = texts[this.language];
    const x = history.epoch;
    const epoch = lastEpoch(history);
    const rewound = furthest !== history;
    const errors = this.errorSeries(history);
    // What was rewound stays in sight, faintly, so that the axes hold still under a drag.
    const faint = { label: "", opacity: 0.25, passive: true };
    if (rewound)
      errors.push(...this.errorSeries(furthest).map((series) => ({ ...series, ...faint })));
    const ghost = this.still ? undefined : this.lab.ghost;
    if (ghost) errors.push(this.ghostSeries(ghost, settings));
    // Before training starts there is room to show the whole ghost.
    const axisEnd = roundUp(lastEpoch(furthest) || (ghost?.history.epoch.at(-1) ?? 0), 10);
    const head: Series = {
      ...{ label: "", color: "accent", marker: "dot", weight: 1.4, passive: true },
      x: [epoch],
      y: history.train.slice(-1),
    };
    const plot: Plot = {
      x: {
        label: t.epoch,
        hint: this.rewind.enabled ? t.drag : undefined,
        range: [0, axisEnd],
        whole: true,
      },
      y: { label: settings.training.loss, log: true, range: decades(errors, axisEnd) },
      series: [...errors, head],
      hover: "x",
      over: rewound ? paintPlayhead(epoch) : undefined,
      summary: t.summary(
        formatError(history.train[0]),
        formatError(history.train.at(-1)),
        formatCount(epoch),
      ),
    };
    if (history.wrong) {
      const look = { label: t.wrong, color: "red", line: "dash-dot", weight: 0.7 } as const;
      plot.series.push({ ...look, right: true, x, y: history.wrong });
      plot.right = {
        label: t.wrong,
        whole: true,
        range: [0, roundUp(Math.max(...history.wrong, ...(furthest.wrong ?? [])), 2)],
      };
    }
    return plot;
  }
}
