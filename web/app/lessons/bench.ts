import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import "../playground/playground";
import { tools } from "../playground/tools";
import "../shell/banner";
import "../surface/surface";
import { show } from "../ui/registry";
import { baseStyles } from "../ui/styles";
import "./sliders";
import { LessonView } from "./view";

const PLOTS: Record<string, TemplateResult> = {
  network: html`<bp-diagram class="card"></bp-diagram>`,
  surface: html`<bp-surface plain class="card"></bp-surface>`,
  result: html`<bp-result class="card"></bp-result>`,
  curve: html`<bp-error-curve class="card"></bp-error-curve>`,
};

/** The live lab of a lesson: only the controls and panels that the task names. */
@customElement("bp-lesson-bench")
export class Bench extends LessonView {
  static override styles = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .all,
      .stage,
      .strip,
      .plots {
        display: flex;
        flex-direction: column;
        gap: 0.75em;
      }
      .plots > * {
        height: 20em;
      }
      .plots > bp-surface {
        height: 26em;
      }
      .plots > bp-error-curve {
        height: 15em;
      }
      .strip:not(:has(*)) {
        display: none;
      }
      bp-stop-sentence {
        display: grid;
      }
      .controls {
        padding-block: 0.4em;
        gap: 0.5em 2em;
        border-color: var(--bp-accent);
      }
      .controls > * {
        flex: 1 1 15em;
      }
      @container (width >= 38em) {
        .stage {
          height: calc(var(--bp-stage-height, 34em) + 4.2em);
        }
        .strip {
          flex-direction: row;
          min-height: 4.8em;
        }
        .strip > * {
          flex: 1 1 0;
        }
        .strip > .controls {
          flex-grow: 1.5;
        }
        .plots {
          display: grid;
          flex: 1;
          grid-auto-flow: column;
          grid-auto-columns: minmax(0, 1fr);
          grid-template-rows: repeat(2, minmax(0, 1fr));
          min-height: 0;
        }
        .plots > *,
        .plots > :is(bp-surface, bp-error-curve) {
          height: auto;
        }
        .plots:has(> :nth-child(2)) {
          grid-template-columns: minmax(0, 1.2fr);
        }
        .plots > :first-child,
        .plots > :nth-child(2):last-child {
          grid-row: span 2;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    const { task } = lab;
    if (!task) return nothing;
    const { panels } = task;
    const trains = panels.includes("transport");
    const plots = panels.filter((id) => id in PLOTS).map((id) => PLOTS[id]);
    // "New weights" is a button of the transport.
    const hasSettings = task.controls.some((id) => id !== "network.seed");
    const controls = [
      hasSettings && html`<bp-settings></bp-settings>`,
      task.sliders && html`<bp-lesson-sliders></bp-lesson-sliders>`,
    ].filter(Boolean);
    return html`<bp-banner></bp-banner>
      <div class="all">
        <div class="stage" ?hidden=${plots.length === 0}>
          ${trains ? html`<bp-transport></bp-transport>` : nothing}
          <div class="strip">
            ${controls.length > 0 ? html`<div class="card row controls">${controls}</div>` : nothing}
            ${trains ? html`<bp-stop-sentence></bp-stop-sentence>` : nothing}
          </div>
          <div class="plots">${plots}</div>
        </div>
        ${tools
          .filter(({ id }) => panels.includes(id) && !(id in PLOTS))
          .map((tool) => html`<section class="card">${show(lab, tool)}</section>`)}
      </div>`;
  }
}
