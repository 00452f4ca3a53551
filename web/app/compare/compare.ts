import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import "../plot/plot";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { verdict } from "./columns";
import "./form";
import { type Measure, racePlot } from "./plots";
import { type Entrant, lastRace, type Race } from "./race";
import "./table";
import { texts } from "./texts";

/** Races methods, activations, rates or sizes from the same seeds. */
@customElement("bp-compare")
export class CompareView extends LabView {
  static override styles = [
    baseStyles,
    stack(0.9),
    css`
      progress {
        flex: 1 1 6em;
        height: 2.2em;
      }
      .plots {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr));
        gap: 1em 2em;
      }
      bp-plot {
        height: 22em;
      }
      [role="status"] {
        min-height: 1.4em;
        font-weight: 650;
      }
    `,
  ];

  /** The entrant whose row is under the pointer or has the focus. */
  @state() private pointed?: Entrant;
  private frame = 0;

  /** Results can arrive faster than frames. */
  private readonly onProgress = (): void => {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.isConnected && this.requestUpdate());
  };

  override render(): TemplateResult {
    const t = texts[this.language];
    const race = this.lab.get(lastRace);
    if (race) race.onProgress = this.onProgress;
    return html`<bp-compare-form>
        ${race?.running ? html`<progress aria-label=${t.running} .value=${race.progress}></progress>` : nothing}
      </bp-compare-form>
      ${race ? this.results(race) : html`<p class="muted">${t.invitation}</p>`}`;
  }

  private results(race: Race): TemplateResult {
    const { language } = this;
    const t = texts[language];
    const outcome = race.running
      ? t.running
      : race.cancelled
        ? t.cancelled
        : verdict(race, language);
    const pointed = race.entrants.find((entrant) => entrant === this.pointed);
    const finished = race.entrants.filter(({ standing }) => standing).length;
    const plot = (measure: Measure): TemplateResult =>
      html`<bp-plot
        heading=${t[measure]}
        .plot=${guard([race, finished, language, pointed, outcome], () => ({ ...racePlot(race, measure, language, pointed), summary: `${t[measure]}: ${outcome}` }))}
      ></bp-plot>`;
    return html`<p role="status">${outcome}</p>
      ${race.plan.changed.includes("training.loss") ? html`<p class="note">${t.lossChanged}</p>` : nothing}
      <div class="plots">${plot("byEpoch")}${plot("bySeconds")}</div>
      <bp-compare-table
        .race=${race}
        .onPoint=${(entrant?: Entrant) => (this.pointed = entrant)}
      ></bp-compare-table>`;
  }
}
