import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { plainName } from "../names/names";
import { button } from "../ui/button";
import "../ui/fields";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { texts } from "./texts";

/** The presets that get a chip, each with a sketch of its data. The others go in a menu. */
const SKETCHES: Record<string, string> = {
  "sine-fit": "M3 19C7 1 17 1 21 19",
  "two-classes": "M3 5c4 17 14 17 18 0M10 6h.1M14 9h.1M3.5 17h.1M20 19h.1M7 21h.1",
  "toolbox-sine": "M2 12c2-11 4-11 6.5 0s4.5 11 7 0 4.5-11 6.5 0",
};

@customElement("bp-presets")
export class Presets extends LabView {
  static override styles = [
    baseStyles,
    css`
      .row {
        flex-wrap: nowrap;
        margin: -3px;
        padding: 3px;
        overflow-x: auto;
        scrollbar-width: none;
      }
      bp-select {
        flex: 0 1 8.5em;
        width: 8.5em;
        min-width: 5.8em;
      }
      /* Tight on a phone, and where the row has only just found room beside the transport. */
      @container (width < 36em) or (68em <= width < 78em) {
        .row {
          gap: 0.3em;
        }
        .chip {
          padding-inline: 0.6em;
        }
        .icon {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const { preset = "", data } = lab.experiment;
    const current = data ? "" : preset;
    const choices = (lab.catalog?.presets ?? [])
      .filter(({ name }) => !(name in SKETCHES))
      .map(({ name }) => ({ value: name, label: plainName("preset", name, language) }));
    return html`<div class="row" role="group" aria-label=${t.problems}>
      ${Object.entries(SKETCHES).map(([name, icon]) =>
        button(lab, {
          id: `preset.${name}`,
          label: plainName("preset", name, language),
          icon,
          look: "chip",
          pressed: name === current,
          onClick: () => lab.load({ preset: name }),
        }),
      )}
      ${
        choices.length
          ? html`<bp-select
              unlabelled
              chip
              data-control="preset.more"
              label=${t.more}
              .choices=${[{ value: "", label: t.more, disabled: true }, ...choices]}
              .value=${current in SKETCHES ? "" : current}
              .onCommit=${(name: string) => lab.load({ preset: name })}
            ></bp-select>`
          : nothing
      }
    </div>`;
  }
}
