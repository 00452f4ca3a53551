import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { searchDefaults, searchLimits } from "../../lib/search/plan";
import { bestSize, type SizeResult } from "../../lib/search/trial";
import { explain } from "../faults/explain";
import "../plot/plot";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import "../ui/fields";
import { formatNumber } from "../ui/format";
import { icons } from "../ui/icons";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { searchPlot } from "./plot";
import { currentSearch, isAbout, type Search, startSearch } from "./search";
import { texts } from "./texts";

type Range = Record<"smallest" | "largest" | "step" | "restarts", number>;
const chosenRange: Slice<Range> = { initial: { ...searchDefaults, step: 1 } };
/** The result that was adopted, and the run that it became. */
const adoption: Slice<{ result?: SizeResult; info?: RunInfo }> = { initial: {} };

function sizesOf({ smallest, largest, step }: Range): number[] {
  const [from, to] = [smallest, largest].sort((a, b) => a - b);
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
}

/** Tries a range of hidden sizes on the pool of workers, and adopts the best network. */
@customElement("bp-size-search")
export class SizeSearchView extends LabView {
  static override styles = [
    baseStyles,
    stack(0.7),
    css`
      :host {
        align-content: start;
      }
      .range {
        align-items: end;
      }
      bp-number {
        flex: 1 1 7em;
        max-width: 12em;
      }
      .range button {
        min-width: 8em;
      }
      progress {
        flex: 1 1 6em;
        height: 2.2em;
      }
      .verdict {
        min-height: 2.2em;
      }
      bp-plot {
        height: 20em;
      }
      table {
        border-collapse: collapse;
        text-align: end;
        white-space: nowrap;
      }
      th,
      td {
        padding: 0.15em 0.45em;
        border-bottom: 1px solid var(--bp-border);
      }
      details {
        overflow-x: auto;
      }
    `,
  ];

  private get t(): typeof texts.en {
    return texts[this.language];
  }

  override render(): TemplateResult {
    const { lab, t } = this;
    const kept = lab.get(currentSearch);
    const search = kept && isAbout(kept, lab) ? kept : null;
    const best = search?.results.length ? bestSize(search.results) : undefined;
    const verdict = search ? this.verdict(search, best) : "";
    const tooMany = sizesOf(lab.get(chosenRange)).length > searchLimits.sizes;
    return html`<p class="muted">${t.intro}</p>
      ${this.controls(search, tooMany)}
      <div class="row verdict">
        <p role="status">${tooMany ? t.tooMany(searchLimits.sizes) : verdict}</p>
        ${search && best && search.state !== "running" ? this.adopter(search, best, true) : nothing}
      </div>
      ${search && best ? this.results(search, verdict) : nothing}`;
  }

  private controls(search: Search | null, tooMany: boolean): TemplateResult {
    const { lab, t } = this;
    const range = lab.get(chosenRange);
    const running = search?.state === "running";
    const field = (name: keyof Range, max = lab.catalog?.limits.neurons): TemplateResult =>
      html`<bp-number
        data-control="search.${name}"
        label=${t[name]}
        ?disabled=${running}
        .value=${range[name]}
        .limits=${{ min: 1, max, whole: true }}
        .onCommit=${(value: number) => lab.set(chosenRange, { ...range, [name]: value })}
      ></bp-number>`;
    const start = (): Promise<void> => {
      const latest = lab.get(chosenRange);
      return startSearch(lab, { sizes: sizesOf(latest), restarts: latest.restarts });
    };
    const all = search?.plan ? search.plan.sizes.length * search.plan.restarts : 1;
    return html`<div class="row range">
      ${field("smallest")} ${field("largest")} ${field("step")}
      ${field("restarts", searchLimits.restarts)}
      ${button(lab, {
        id: "search.start",
        label: running ? t.cancel : t.start,
        icon: running ? icons.stop : icons.play,
        look: search ? "" : "primary",
        disabled: !lab.info || tooMany,
        onClick: running ? search.cancel : start,
      })}
      ${running ? html`<progress aria-label=${t.progress} max=${all} value=${search.progress}></progress>` : nothing}
    </div>`;
  }

  private verdict({ state, plan, results, error }: Search, best?: SizeResult): string {
    const { t } = this;
    if (state === "failed") return `${t.failed} ${explain(error!, this.language)}`;
    if (state === "running") return plan ? t.running(results.length, plan.sizes.length) : "";
    if (!best || !plan) return t.cancelled;
    const found = t.best(
      best.size,
      formatNumber(best.validation.median),
      t.scoredOn[plan.scoredOn],
    );
    if (state === "cancelled") return `${t.cancelled} ${t.bestSoFar} ${found}`;
    const atEdge = results.length > 1 && best === results.at(-1);
    return atEdge ? `${found} ${t.atEdge}` : found;
  }

  private adopter(search: Search, result: SizeResult, main: boolean): ReturnType<typeof button> {
    const { lab, t } = this;
    const last = lab.get(adoption);
    const inUse = last.result === result && last.info === lab.info;
    return button(lab, {
      id: main ? "search.adopt" : "search.use",
      label: inUse ? t.adopted : main ? t.adopt(result.size) : t.use,
      hint: main ? undefined : t.useSize(result.size),
      icon: inUse ? icons.check : undefined,
      look: main && !inUse ? "primary" : "quiet",
      disabled: lab.isLocked("network.neurons") || lab.isLocked("network.seed"),
      async onClick() {
        const loaded = lab.load({ ...result.settings, data: search.experiment.data });
        // A refusal is shown by the lab.
        await loaded.then(
          () => lab.set(adoption, { result, info: lab.info }),
          () => undefined,
        );
      },
    });
  }

  private results(search: Search, summary: string): TemplateResult {
    const { t } = this;
    const label = this.lab.info?.problem.task === "labels" ? t.rmseOfClasses : t.rmse;
    const row = (result: SizeResult): TemplateResult => {
      const { median, min, max } = result.validation;
      return html`<tr>
        <th scope="row">${result.size}</th>
        ${[median, min, max, result.train].map((error) => html`<td>${formatNumber(error, 4)}</td>`)}
        <td>${this.adopter(search, result, false)}</td>
      </tr>`;
    };
    return html`<bp-plot
        .plot=${{ ...searchPlot(search.plan!, search.results, t, label), summary }}
      ></bp-plot>
      <details>
        <summary>${t.numbers}</summary>
        <table>
          <tr>
            ${t.columns.map((name) => html`<th scope="col">${name}</th>`)}
            <td></td>
          </tr>
          ${search.results.map(row)}
        </table>
      </details>`;
  }
}
