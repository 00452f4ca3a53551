import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { SPEEDS } from "../state/pace";
import { button } from "../ui/button";
import { formatCount, formatError } from "../ui/format";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { texts } from "./texts";

/** Train, step, reset and speed, with the epoch and the error. */
@customElement("bp-transport")
export class Transport extends LabView {
  static override styles = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .row {
        gap: 0.4em;
      }
      button {
        min-height: 2.6em;
      }
      button.primary {
        width: 7em;
        border-radius: 2em;
        font-size: 1.07em;
        box-shadow: 0 2px 8px color-mix(in srgb, var(--bp-accent) 35%, transparent);
      }
      button.primary .icon {
        fill: currentColor;
      }
      label {
        display: flex;
        flex: 1 1 7em;
        align-items: center;
        gap: 0.5em;
        max-width: 12em;
        margin-inline: 0.5em;
        white-space: nowrap;
      }
      input {
        width: 100%;
        min-width: 0;
        height: 2em;
      }
      dl {
        display: flex;
        margin: 0 0 0 auto;
        line-height: 1.2;
      }
      dd {
        width: 4.7em;
        margin: 0;
        font-size: 1.25em;
        font-weight: 650;
        white-space: nowrap;
      }
      #error {
        width: 5.4em;
      }
      @container (width < 50em) {
        button.quiet {
          position: relative;
          width: 2.8em;
          border-color: var(--bp-border);
          border-radius: 2em;
          background: var(--bp-surface);
        }
        button.quiet span {
          position: absolute;
          width: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
        label {
          flex-basis: 8em;
        }
      }
    `,
  ];

  protected override live = true;

  override render(): TemplateResult {
    const { lab } = this;
    const { playing, status, info } = lab;
    const t = texts[this.language];
    const quiet = { look: "quiet", disabled: !info };
    return html`<div class="row">
      ${button(lab, {
        id: "transport.train",
        label: playing ? t.pause : t.train,
        icon: playing ? icons.pause : icons.play,
        look: "primary",
        onClick: () => (playing ? lab.pause() : lab.play()),
      })}
      ${button(lab, {
        ...{ ...quiet, id: "transport.step", label: t.step, hint: t.stepHint, icon: icons.step },
        disabled: !info || status.stop !== null,
        onClick: () => lab.step(),
      })}
      ${button(lab, {
        ...{ ...quiet, id: "transport.reset", label: t.reset, hint: t.resetHint },
        icon: icons.reset,
        onClick: () => lab.reset(),
      })}
      ${button(lab, {
        ...{ ...quiet, id: "network.seed", label: t.newWeights, hint: t.newWeightsHint },
        icon: icons.shuffle,
        onClick: () => lab.newWeights(),
      })}
      ${lab.isHidden("transport.speed") ? nothing : this.speed()}
      <dl>
        <div>
          <dt class="note">${t.epoch}</dt>
          <dd id="epoch">${formatCount(status.epoch)}</dd>
        </div>
        <div>
          <dt class="note">${t.error}</dt>
          <dd id="error">${formatError(info && status.error)}</dd>
        </div>
      </dl>
    </div>`;
  }

  private speed(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    return html`<label data-control="transport.speed" title=${t.speeds[lab.speed]}>
      <span class="note">${t.speed}</span>
      <input
        type="range"
        max=${SPEEDS.length - 1}
        aria-valuetext=${t.speeds[lab.speed]}
        ?disabled=${lab.isLocked("transport.speed")}
        .value=${String(lab.speed)}
        @input=${(event: Event) => lab.setSpeed((event.target as HTMLInputElement).valueAsNumber)}
      />
    </label>`;
  }
}
