/** Projector mode: its look and its switch. The keys are fetched when it is first turned on. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import { button } from "../ui/button";
import { type Entry, show } from "../ui/registry";

const SCREEN = "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3";

/** A projector washes out greys and tints, so they move towards the colour of the text. */
export const projectorStyles = css`
  :host([projector]) {
    --bp-font-size: clamp(17px, min(1.34vw, 2.4vh), 40px);
    --bp-line-width: 4.5px;
  }
  :host([projector]) > div {
    --bp-muted: var(--bp-text);
    --bp-outline: var(--bp-text);
    --bp-border: #8890a0;
    font-weight: 500;
  }
`;

export function projectorSwitch(lab: Lab): TemplateResult | typeof nothing {
  const { projector, language } = lab.presentation;
  return button(lab, {
    id: "projector",
    label: { en: "Projector mode", zh: "投影模式" }[language],
    icon: SCREEN,
    iconOnly: true,
    look: "quiet",
    pressed: projector,
    onClick: () => lab.present({ projector: !projector }),
  });
}

const keys: Entry = {
  load: () => import("./keys"),
  render: () => html`<bp-projector-keys></bp-projector-keys>`,
};

/** Only the full page may listen to keys. */
export function projectorKeys(lab: Lab): TemplateResult | typeof nothing {
  return lab.ownsPage && lab.presentation.projector ? show(lab, keys) : nothing;
}
