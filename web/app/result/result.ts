import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Points } from "../../lib/run/types";
import { display } from "../data/display";
import { spotlight } from "../diagram/spotlight";
import { plotPanelStyles } from "../plot/panel-styles";
import "../plot/plot";
import { pointEditing, pointTool } from "../points/toggle";
import { formatCount } from "../ui/format";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { gridOf, resultPlot } from "./plots";
import { samplesOf } from "./samples";
import { texts } from "./texts";

function countWrong({ actual, predicted }: Points): number {
  return actual?.filter((index, row) => index !== predicted?.[row]).length ?? 0;
}

/** What the network computes, beside the data: a curve, a map, or predicted against actual. */
@customElement("bp-result")
export class ResultView extends LabView {
  static override styles = plotPanelStyles;

  /** For a report: the points cannot be edited. */
  @property({ type: Boolean }) still = false;
  private readonly run = new Watch(this, (info) => {
    const grid = gridOf(info);
    return {
      map: grid && ask("map", grid),
      train: ask("points", "train"),
      validation: ask("points", "validation"),
      test: ask("points", "test"),
    };
  });

  override render(): TemplateResult {
    const { info } = this.lab;
    if (!info || !this.run.value) return html`<p class="note">${this.run.error}</p>`;
    this.toggleAttribute("editing", !this.still && this.lab.get(pointTool) !== null);
    const { language } = this;
    const { map = [], ...points } = this.run.value;
    const parts = ["train", "validation", "test"] as const;
    const { testPoints, hardBoundary } = this.lab.get(display);
    const drawn = parts.filter((part) => testPoints || part !== "test");
    const samples = drawn.flatMap((part) => samplesOf(part, points[part]));
    const { heading, ...plot } = resultPlot({ info, language, samples, map, hardBoundary });

    const total = (count: (points: Points) => number): string =>
      formatCount(parts.reduce((sum, part) => sum + count(points[part]), 0));
    const rows = total((part) => part.rows.length);
    const t = texts[language];
    const wrong = info.problem.task === "regression" ? undefined : total(countWrong);
    const summary = wrong ? t.classSummary(wrong, rows) : t.fitSummary(rows);
    // Figure spaces keep its width, so that the legend does not wrap and unwrap.
    const detail = wrong ? t.wrong(wrong.padStart(rows.length, "\u2007")) : "";
    return html`<bp-plot heading=${heading} detail=${detail} .plot=${{ ...plot, summary }}
        >${this.still ? "" : pointEditing(this.lab, info)}</bp-plot
      >${spotlight(this.lab)}`;
  }
}
