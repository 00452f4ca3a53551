import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import "../curve/error-curve";
import "../diagram/diagram";
import "../result/result";
import "../settings/settings";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./presets";
import "./stop-sentence";
import "./tool-tabs";
import "./transport";

/** Lays the panels out for its own width. Hidden panels leave their room to the others. */
@customElement("bp-playground")
export class Playground extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .all {
        display: flex;
        flex-direction: column;
        gap: 0.75em;
      }
      .all > .stage:not(:has(.card)) {
        display: none;
      }
      .bar,
      .stage,
      .column {
        display: contents;
      }
      bp-presets {
        order: -4;
      }
      bp-transport {
        order: -3;
      }
      bp-result {
        order: -2;
        height: 21em;
      }
      bp-result[editing] {
        height: 27em;
      }
      bp-stop-sentence,
      bp-error-curve {
        order: -1;
      }
      bp-error-curve {
        height: 15em;
      }
      bp-diagram {
        height: 21em;
      }
      bp-settings {
        order: 1;
      }
      .all > bp-settings.card {
        order: -3;
        width: auto;
        height: auto;
      }
      bp-tool-tabs {
        order: 2;
      }

      @container (width >= 44em) {
        .stage {
          display: flex;
          flex-wrap: wrap;
          gap: 0.75em;
        }
        .column {
          display: flex;
          flex: 1 1 0;
          flex-direction: column;
          gap: 0.75em;
          min-width: 0;
          height: var(--bp-stage-height, auto);
        }
        .column.plots {
          flex-grow: 1.2;
        }
        .column.plots.alone {
          flex-direction: row;
        }
        .column.alone > .card {
          flex: 1 1 0;
          height: var(--bp-stage-height, 21em);
        }
        .column > .card {
          flex: 1 1 auto;
          min-height: 0;
        }
        .column > bp-result {
          flex-grow: 3;
        }
        .column > bp-error-curve {
          height: 14em;
        }
        bp-stop-sentence {
          order: 1;
        }
        bp-settings {
          width: 100%;
        }
      }

      @container (width >= 68em) {
        .bar:has(*) {
          display: flex;
          align-items: center;
          gap: 0.75em;
        }
        bp-presets {
          order: 0;
        }
        bp-transport {
          flex: 1 0 40em;
        }
        bp-settings {
          order: 0;
          width: 20.5em;
          height: var(--bp-stage-height, 35em);
          overflow-y: auto;
          scrollbar-width: thin;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { lab } = this;
    const shown = (id: string): boolean => !lab.isHidden(`panel.${id}`);
    const panel = (id: string, view: TemplateResult): unknown => (shown(id) ? view : nothing);
    const sentence = panel("status", html`<bp-stop-sentence></bp-stop-sentence>`);
    const plots = html`<div class="column plots ${shown("network") ? "" : "alone"}">
      ${panel("result", html`<bp-result class="card"></bp-result>`)}
      ${panel("curve", html`<bp-error-curve class="card"></bp-error-curve>`)}
    </div>`;
    const network = html`<div class="column">
      <bp-diagram class="card"></bp-diagram>${sentence}
    </div>`;
    const settings = panel("settings", html`<bp-settings class="card"></bp-settings>`);
    // A few chosen settings make a strip above the plots.
    const strip = lab.presentation.unfolded;
    return html`<div class="all" @reveal-result=${this.revealResult}>
      <div class="bar">
        ${panel("transport", html`<bp-transport></bp-transport>`)}
        ${panel("presets", html`<bp-presets></bp-presets>`)}
      </div>
      ${strip ? settings : nothing}
      <div class="stage">
        ${strip ? nothing : settings} ${panel("network", network)}
        ${shown("result") || shown("curve") ? plots : nothing}
      </div>
      ${shown("network") ? nothing : sentence}
      ${panel("tools", html`<bp-tool-tabs></bp-tool-tabs>`)}
    </div>`;
  }

  private revealResult(): void {
    this.renderRoot.querySelector("bp-result")?.scrollIntoView();
  }
}
