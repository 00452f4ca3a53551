import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Feature } from "../../lib/experiment/types";
import { button } from "../ui/button";
import "../ui/fields";
import { icons } from "../ui/icons";
import { stack } from "../ui/layout";
import { type Entry, show } from "../ui/registry";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import type { RunInfo } from "../worker/protocol";
import { FEATURES_OF_X, toggleFeature } from "./choose";
import { type Display, display } from "./display";
import { formulaOf } from "./formula-name";
import { FORMULA } from "./gallery";
import "./parameters";
import { texts } from "./texts";

const FEATURES: Record<Feature, string> = {
  "x^2": "x²",
  "y^2": "y²",
  xy: "xy",
  "sin x": "sin x",
  "sin y": "sin y",
};

// The expression library is large, and most visits never need it.
const formulaForm: Entry = {
  load: () => import("./formula-form"),
  render: () => html`<bp-formula-form data-control="data.set.formula"></bp-formula-form>`,
};

/** Which data, its parameters, the extra inputs made from it, and how it is shown. */
@customElement("bp-data-panel")
export class DataPanel extends LabView {
  static override styles = [
    baseStyles,
    stack(0.5),
    css`
      .top {
        display: grid;
        grid-template-columns: 1fr auto;
      }
      .foot {
        padding-top: 0.7em;
        border-top: 1px solid var(--bp-border);
      }
      .chip {
        min-width: 3.2em;
        min-height: 1.9em;
      }
      .shown {
        gap: 0 1.2em;
        margin: 0.3em 0 -0.3em -0.25em;
      }
    `,
  ];

  /** The formula's tile is picked, though its points may not have loaded yet. */
  @state() private typing = false;

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    if (!lab.info) return nothing;
    const t = texts[this.language];
    const { data } = lab.info.settings;
    const named = "name" in data ? data.name : "";
    const chosen = this.typing || formulaOf(data) !== undefined ? FORMULA : named;
    return html`<div class="top">
        <h2>${t.sets}</h2>
        ${button(lab, {
          ...{ id: "panel.close", label: t.close, icon: icons.close, iconOnly: true },
          look: "quiet small",
          onClick: () => this.dispatchEvent(new Event("done", { bubbles: true })),
        })}
      </div>
      <bp-data-gallery
        data-control="data.set"
        chosen=${chosen}
        .onChoose=${(name: string) => (this.typing = name === FORMULA)}
      ></bp-data-gallery>
      ${
        chosen === FORMULA
          ? show(lab, formulaForm)
          : html`<bp-data-parameters data-control="data.set.parameters"></bp-data-parameters>`
      }
      <div class="foot">
        ${this.features(lab.info)}
        <div class="row shown">
          ${this.option("testPoints")}
          ${lab.info.problem.task !== "regression" && lab.info.inputCount === 2 ? this.option("hardBoundary") : nothing}
        </div>
      </div>`;
  }

  private features({ settings, inputCount }: RunInfo): TemplateResult | typeof nothing {
    const { lab } = this;
    if (lab.isHidden("data.features") || inputCount > 2) return nothing;
    const label = texts[this.language].features;
    const offered = inputCount === 1 ? FEATURES_OF_X : (Object.keys(FEATURES) as Feature[]);
    return html`<div class="row" role="group" aria-label=${label}>
      <span class="note">${label}</span>
      ${offered.map((feature) =>
        button(lab, {
          id: `data.features.${feature}`,
          label: FEATURES[feature],
          look: "chip",
          pressed: settings.features.includes(feature),
          onClick: () => lab.edit((now) => toggleFeature(now, feature)),
        }),
      )}
    </div>`;
  }

  private option(key: keyof Display): TemplateResult {
    const { lab } = this;
    return html`<bp-check
      data-control="display.${key}"
      label=${texts[this.language][key]}
      .value=${lab.get(display)[key]}
      .onCommit=${(value: boolean) => lab.set(display, { ...lab.get(display), [key]: value })}
    ></bp-check>`;
  }
}
