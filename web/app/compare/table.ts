import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Standing } from "../../lib/explore/race";
import { explain } from "../faults/explain";
import { swatch } from "../plot/marks";
import { rivalLook } from "../plot/rivals";
import { button } from "../ui/button";
import { downloadCsv } from "../ui/download";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { tableStyles } from "../ui/table-styles";
import { LabView } from "../ui/view";
import { type Column, columnsOf, entrantName, raceTable } from "./columns";
import type { Entrant, Race } from "./race";
import { texts } from "./texts";

type SortKey = Column["id"] | "name" | "reached";

/** A row an entrant: sortable, to download, and to take a run from. */
@customElement("bp-compare-table")
export class CompareTable extends LabView {
  static override styles = [
    baseStyles,
    tableStyles,
    css`
      :host {
        container-type: inline-size;
      }
      @container (width < 40em) {
        table {
          font-size: 0.86em;
        }
        td:first-child {
          min-width: 11em;
          white-space: normal;
        }
        td .note {
          display: block;
        }
      }
      tbody > tr:is(:hover, :focus-within) {
        background: var(--bp-tint);
      }
      th > button {
        margin-inline: -0.4em;
        padding: 0 0.4em;
      }
      th[aria-sort] {
        color: var(--bp-accent);
      }
      td > button {
        min-height: 1.9em;
        font-size: 0.9em;
      }
      tr > :not(:last-child) {
        text-align: start;
      }
      td:last-child {
        width: 1%;
        padding-inline: 0.3em;
      }
      .median {
        display: inline-block;
        min-width: 4em;
      }
      td[colspan] {
        white-space: normal;
      }
      .swatch,
      .bar {
        vertical-align: middle;
      }
      .bar {
        display: inline-block;
        width: 4em;
        height: 0.5em;

        border-radius: 0.25em;
        background: linear-gradient(to right, var(--bp-accent) var(--share), var(--bp-border) 0);
      }
      .row {
        justify-content: space-between;
        margin-top: 0.6em;
      }
      .row > p {
        flex: 1 1 20em;
      }
    `,
  ];

  /** A race changes in place, so any assignment renders it again. */
  @property({ attribute: false, hasChanged: () => true }) race!: Race;
  onPoint: (entrant?: Entrant) => void = () => undefined;
  @state() private order?: { key: SortKey; ascending: boolean };

  private get sorted(): Entrant[] {
    const { order, race } = this;
    if (!order) return race.entrants;
    const column = columnsOf(race).find(({ id }) => id === order.key);
    const rank = ({ index, standing }: Entrant): number =>
      order.key === "name" ? index : (column?.of(standing!)?.median ?? standing!.reached);
    const done = race.entrants.filter(({ standing }) => standing);
    done.sort((a, b) => (order.ascending ? 1 : -1) * (rank(a) - rank(b)));
    return [...done, ...race.entrants.filter(({ standing }) => !standing)];
  }

  override render(): TemplateResult {
    const { race, lab } = this;
    const t = texts[this.language];
    const columns = columnsOf(race);
    return html`<div class="scroller">
        <table aria-busy=${race.running}>
          <thead>
            <tr>
              ${this.heading("name", t.subjects[race.plan.subject])}
              ${this.heading("reached", t.reached)}
              ${columns.map(({ id }) => this.heading(id, t.columns[id]))}
              <th scope="col"><span class="unseen">${t.adopt}</span></th>
            </tr>
          </thead>
          <tbody @pointerleave=${() => this.onPoint()} @focusout=${() => this.onPoint()}>
            ${this.sorted.map((entrant) => this.row(entrant, columns))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <p class="note">${t.method(race.plan.seeds.length, race.plan.loss)}</p>
        ${button(lab, { id: "tool.compare.download", label: t.download, icon: icons.download, disabled: race.running, onClick: () => this.save() })}
      </div>`;
  }

  private heading(key: SortKey, label: string): TemplateResult {
    const ascending = this.order?.key === key ? this.order.ascending : undefined;
    const bestFirst = key !== "reached" && key !== "accuracy";
    const sort = (): unknown =>
      (this.order = { key, ascending: ascending === undefined ? bestFirst : !ascending });
    const [direction, arrow] =
      ascending === undefined
        ? [nothing, "↕"]
        : ascending
          ? ["ascending", "↑"]
          : ["descending", "↓"];
    return html`<th scope="col" aria-sort=${direction}>
      <button class="quiet" data-sort=${key} @click=${sort}>
        ${label}<span aria-hidden="true">${arrow}</span>
      </button>
    </th>`;
  }

  private row(entrant: Entrant, columns: Column[]): TemplateResult {
    const { race, language } = this;
    const t = texts[language];
    const { standing, fault, progress } = entrant;
    const point = (): void => this.onPoint(standing && entrant);
    const pending = race.running ? this.bar(progress) : t.notRun;
    const waiting = fault ? explain(fault, language) : pending;
    return html`<tr data-value=${entrant.value} @pointerenter=${point} @focusin=${point}>
      <td>
        ${swatch({ label: "", ...rivalLook(entrant.index) })}
        ${entrantName(race, entrant, language)}
      </td>
      ${standing ? this.figures(standing, columns) : html`<td colspan=${columns.length + 1}>${waiting}</td>`}
      <td>${this.adopter(entrant)}</td>
    </tr>`;
  }

  private figures(standing: Standing, columns: Column[]): TemplateResult {
    const { reached, finishes } = standing;
    return html`<td>
        <span class="median">${reached} / ${finishes.length}</span
        >${this.bar(reached / finishes.length)}
      </td>
      ${columns.map(({ of, format }) => {
        const { median, lowerQuartile, upperQuartile } = of(standing)!;
        const spread = html`<span class="note"
          >(${format(lowerQuartile)} – ${format(upperQuartile)})</span
        >`;
        return html`<td>
          <span class="median">${format(median)}</span> ${finishes.length > 1 ? spread : nothing}
        </td>`;
      })}`;
  }

  private bar(share: number): TemplateResult {
    return html`<span class="bar" .style=${`--share:${100 * share}%`}></span>`;
  }

  private adopter(entrant: Entrant): unknown {
    const { lab, race } = this;
    const t = texts[this.language];
    const finish = race.adoptable(entrant);
    return button(lab, {
      id: "tool.compare.adopt",
      label: t.adopt,
      hint: finish ? t.adoptHint(finish.seed) : entrant.standing && t.lockedHint,
      disabled: !finish,
      onClick: () =>
        finish &&
        lab.load(
          { ...entrant.experiment, seed: finish.seed, epoch: finish.epoch },
          race.sharesData,
        ),
    });
  }

  private async save(): Promise<void> {
    const { language } = this;
    try {
      const rows = raceTable(this.race, this.sorted, language);
      await downloadCsv(`${texts[language].file}.csv`, rows);
    } catch (error) {
      this.lab.fail(error as Error);
    }
  }
}
