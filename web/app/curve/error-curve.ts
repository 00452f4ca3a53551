import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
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
  static override styles = plotPanelStyles;

  private readonly run = new Watch(this, () => ({ history: ask("history") }));

  override render(): TemplateResult {
    const { info } = this.lab;
    const history = this.run.value?.history;
    return html`<bp-plot
      heading=${texts[this.language].heading}
      .plot=${info && history && this.plot(history, info.settings)}
    ></bp-plot>`;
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

  private plot(history: History, settings: Settings): Plot {
    const t = texts[this.language];
    const x = history.epoch;
    const epoch = x[x.length - 1];
    const errors = (["train", "validation", "test"] as const).flatMap((part): Series[] => {
      const { color, line } = PART_LOOKS[part];
      const y = history[part];
      return y ? [{ label: plainName("part", part, this.language), color, line, x, y }] : [];
    });
    const { ghost } = this.lab;
    if (ghost) errors.push(this.ghostSeries(ghost, settings));
    // Before training starts there is room to show the whole ghost.
    const lastEpoch = roundUp(epoch || (ghost?.history.epoch.at(-1) ?? 0), 10);
    const head: Series = {
      ...{ label: "", color: "accent", marker: "dot", weight: 1.4, passive: true },
      x: [epoch],
      y: history.train.slice(-1),
    };
    const plot: Plot = {
      x: { label: t.epoch, range: [0, lastEpoch], whole: true },
      y: { label: settings.training.loss, log: true, range: decades(errors, lastEpoch) },
      series: [...errors, head],
      hover: "x",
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
        range: [0, roundUp(Math.max(...history.wrong), 2)],
      };
    }
    return plot;
  }
}
