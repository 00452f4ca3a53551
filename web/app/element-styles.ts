import { css } from "lit";
import { projectorStyles } from "./projector/entry";
import { baseStyles } from "./ui/styles";
import { themeStyles } from "./ui/theme";

export const elementStyles = [
  baseStyles,
  themeStyles,
  projectorStyles,
  css`
    :host {
      max-width: 100%;
    }
    :host([page]:not([projector])) {
      --bp-font-size: clamp(14px, min(0.84vw, 1.75vh), 20px);
    }
    /* The host page's rules reach the element itself, so inheritance is cut one level down. */
    .root {
      all: initial;
      display: block;
      container-type: inline-size;
      contain-intrinsic-inline-size: 60em;
      border-radius: var(--bp-radius);
      visibility: inherit;
      direction: ltr;
      color-scheme: var(--bp-scheme);
      background: var(--bp-background);
      color: var(--bp-text);
      font: var(--bp-font-size) / 1.4 var(--bp-font);
      font-variant-numeric: tabular-nums;
    }
    :host([page]) .root {
      --bp-stage-height: clamp(30em, min(100vh - 11.6em, 66vw), 60em);
      min-height: 100vh;
      border-radius: 0;
    }
    :host([page][projector]) .root {
      --bp-stage-height: max(22em, min(100vh - 13.2em, 66vw));
    }
    bp-header,
    bp-footer,
    .body {
      padding: 0.75em max(0.75em, (100% - 126em) / 2);
    }
    bp-header {
      padding-block: 0;
      border-bottom: 1px solid var(--bp-border);
      background: var(--bp-surface);
    }
  `,
];
