import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import { icon } from "./icons";

export interface ButtonOptions {
  /** The id under which it is hidden or locked. */
  id: string;
  label: string;
  onClick: (event: Event) => unknown;
  icon?: string;
  /** Classes: `primary`, `quiet`, `chip`, `small`. */
  look?: string;
  /** Shows only the icon; the label is still read out. */
  iconOnly?: boolean;
  hint?: string;
  disabled?: boolean;
  pressed?: boolean;
}

export function button(lab: Lab, options: ButtonOptions): TemplateResult | typeof nothing {
  const { id, label, iconOnly } = options;
  if (lab.isHidden(id)) return nothing;
  return html`<button
    type="button"
    data-control=${id}
    class="${options.look ?? ""} ${iconOnly ? "square" : ""}"
    title=${options.hint ?? (iconOnly ? label : nothing)}
    aria-label=${iconOnly ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled || lab.isLocked(id)}
    @click=${options.onClick}
  >
    ${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : html`<span>${label}</span>`}
  </button>`;
}
