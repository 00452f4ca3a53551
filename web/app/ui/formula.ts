// Temml is large: import this module only from code that is loaded lazily.
import { css, html } from "lit";
import { guard } from "lit/directives/guard.js";
import temml from "temml";

/** Add these to the styles of any view that shows a formula. */
export const formulaStyles = css`
  math {
    font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", math;
    font-size: 1.06em;
    font-weight: normal;
    line-height: normal;
  }
  math * {
    border-color: currentColor;
  }
  mtd {
    padding-block: 0.5ex;
  }
  .tml-left {
    text-align: -webkit-left;
    text-align: -moz-left;
  }
  .tml-right {
    text-align: -webkit-right;
    text-align: -moz-right;
  }
`;

function typeset(tex: string, displayMode: boolean): unknown {
  try {
    // Nodes, not markup: a strict Content-Security-Policy refuses style attributes in markup.
    // Without `trust`, TeX cannot name a URL, a class or a style.
    const options = { displayMode, throwOnError: true, trust: false };
    return temml.__renderToMathMLTree(tex, { ...options, maxSize: [20, 200] }).toNode();
  } catch {
    return html`<code>${tex}</code>`;
  }
}

/** TeX as MathML, for a Lit template. TeX with a mistake in it is shown as typed. */
export function formula(tex: string, display = false): unknown {
  return guard([tex, display], () => typeset(tex, display));
}
