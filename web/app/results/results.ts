import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Part } from "../../lib/experiment/types";
import type { Points } from "../../lib/run/types";
import { plainName } from "../names/names";
import { alertStyles, fieldStyles } from "../own-data/styles";
import "../plot/plot";
import { hasTrained } from "../predict/trained";
import { MOST_DRAWN } from "../result/samples";
import { button } from "../ui/button";
import { downloadCsv } from "../ui/download";
import "../ui/fields";
import { formatCount } from "../ui/format";
import { icons } from "../ui/icons";
import "../ui/rows";
import { baseStyles } from "../ui/styles";
import { tableStyles } from "../ui/table-styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { resultPlots } from "./plots";
import { resultRows, wrongRows } from "./rows";
import {
  findingCalls,
  type Findings,
  type Focus,
  focusFor,
  MOST_ROC_CURVES,
  PARTS,
  type Scene,
} from "./scene";
import { cautions, confusionTable, scoreTable, verdict } from "./tables";
import { texts } from "./texts";

/** With more input cells than this, scoring every snapshot would take the time that training needs. */
const MOST_LIVE_CELLS = 100_000;

/** How well the network does, in the data's own units and beside a linear fit, test rows first. */
@customElement("bp-results")
export class Results extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    alertStyles,
    tableStyles,
    css`
      :host {
        container-type: inline-size;
        min-height: 1.5em;
      }
      #verdict {
        font-size: 1.2em;
        font-weight: 600;
      }
      .row > :last-child {
        margin-inline-start: auto;
      }
      bp-select {
        width: 13em;
      }
      .panels {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1.2em 2em;
      }
      bp-plot {
        height: 18em;
      }
      .scores th[scope="row"],
      .scores tr:first-child th:nth-child(2) {
        text-align: start;
      }
      .scores td {
        min-width: 5.5em;
      }
      .right {
        background: color-mix(in srgb, var(--bp-green) 16%, transparent);
        font-weight: 650;
      }
      .wrong {
        background: color-mix(in srgb, var(--bp-red) 16%, transparent);
        font-weight: 650;
      }
      @container (width >= 56em) {
        .panels {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
    `,
  ];

  protected override live = true;
  @state() private wanted: Partial<Focus> = {};
  private readonly run = new Watch(this, (info) => {
    if (this.waiting(info) || !hasTrained(this.lab)) return undefined;
    const focus = focusFor(info, this.wanted);
    // The extra key tells which focus the answers are for.
    return { ...findingCalls(info, focus), [JSON.stringify(focus)]: ask("status") };
  });
  /** Stays while the answers for another focus are on their way, so that no label is wrong. */
  private found?: Omit<Scene, "language">;

  protected override willUpdate(): void {
    const { info } = this.lab;
    if (this.found?.info !== info) this.found = undefined;
    if (!info) return;
    const { value } = this.run;
    const focus = focusFor(info, this.wanted);
    if (value?.[JSON.stringify(focus)])
      this.found = { ...(value as unknown as Findings), ...focus, info };
  }

  override render(): TemplateResult | typeof nothing {
    const { info } = this.lab;
    const t = texts[this.language];
    if (!info) return nothing;
    if (this.waiting(info)) return html`<p class="muted">${t.busy}</p>`;
    if (!hasTrained(this.lab)) return html`<p class="muted">${t.untrained}</p>`;
    if (!this.found) return html`<p class="note">${this.run.error}</p>`;
    const scene = { ...this.found, language: this.language };
    const { part } = scene;
    const rows = scene.points.rows.length;
    const isFit = info.problem.task === "regression";
    return html`<div class="stack">
      ${this.toolbar(scene)}
      <p id="verdict">${verdict(scene)}</p>
      ${cautions(scene).map((text) => html`<p class="warning">${text}</p>`)}
      <div class="panels">
        ${this.table(t.scores, scoreTable(scene))}
        ${isFit ? nothing : this.table(t.titled(t.confusion, t.rowsOf[part]), confusionTable(scene))}
        ${resultPlots(scene).map((plot) => html`<bp-plot heading=${plot.heading} .plot=${plot}></bp-plot>`)}
        ${isFit ? nothing : this.wrongRows(scene)}
      </div>
      ${isFit && rows > MOST_DRAWN ? html`<p class="note">${t.thinned(formatCount(MOST_DRAWN), formatCount(rows))}</p>` : nothing}
    </div>`;
  }

  private waiting({ rows, inputCount }: RunInfo): boolean {
    return this.lab.playing && rows * inputCount > MOST_LIVE_CELLS;
  }

  private toolbar({ info, part, index }: Scene): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const { task, outputNames } = info.problem;
    const picks = outputNames.length > (task === "regression" ? 1 : MOST_ROC_CURVES);
    const chip = (each: Part): unknown =>
      button(lab, {
        ...{ id: `results.${each}`, label: plainName("part", each, language), look: "chip" },
        pressed: each === part,
        onClick: () => (this.wanted = { ...this.wanted, part: each }),
      });
    const picker = html`<bp-select
      unlabelled
      label=${task === "regression" ? t.output : t.rocClass}
      .choices=${outputNames.map((label, k) => ({ value: String(k), label }))}
      .value=${String(index)}
      .onCommit=${(k: string) => (this.wanted = { ...this.wanted, index: Number(k) })}
    ></bp-select>`;
    const onClick = (): unknown => this.download(info).catch((error: Error) => lab.fail(error));
    return html`<div class="row" role="group" aria-label=${t.parts}>
      ${PARTS.filter((each) => info.partRows[each] > 0).map(chip)} ${picks ? picker : nothing}
      ${button(lab, { id: "results.download", label: t.download, icon: icons.download, onClick })}
    </div>`;
  }

  private table(heading: string, table: TemplateResult): TemplateResult {
    return html`<div class="stack">
      <h3>${heading}</h3>
      <div class="scroller" tabindex="0" role="group" aria-label=${heading}>${table}</div>
    </div>`;
  }

  private wrongRows(scene: Scene): TemplateResult {
    const t = texts[this.language];
    const rows = t.rowsOf[scene.part];
    const { header, count, cells } = wrongRows(scene);
    return html`<div class="stack">
      <h3>${t.titled(t.wrongRows, rows)}</h3>
      ${
        count === 0
          ? html`<p class="muted">${t.noneWrong}</p>`
          : html`<bp-rows
              label=${t.wrongRows}
              .header=${header}
              .count=${count}
              .cells=${cells}
            ></bp-rows>`
      }
    </div>`;
  }

  private async download(info: RunInfo): Promise<void> {
    const parts = await Promise.all(
      PARTS.map(async (part): Promise<[Part, Points]> => [
        part,
        await this.lab.read(ask("points", part)),
      ]),
    );
    await downloadCsv("results.csv", resultRows(info, parts, this.language));
  }
}
