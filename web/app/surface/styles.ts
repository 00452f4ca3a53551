import { css } from "lit";
import { DEEPEST } from "./contours";

export const surfaceStyles = css`
  :host {
    container-type: inline-size;
  }
  .all {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1em 2em;
  }
  .map {
    display: grid;
    flex: 1 1 24em;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3em;
    max-width: 37em;
    /* About square between the axes, so that the gradient crosses the contours at right angles. */
    height: min(39em, 100cqw + 5em);
    margin-inline: auto;
  }
  :host([plain]) .map {
    max-width: none;
    height: 100%;
  }
  bp-pad {
    --touch-action: manipulation;
  }
  .key {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  .ramp {
    flex: 1;
    height: 0.7em;
    border: 1px solid var(--bp-outline);
    border-radius: 0.35em;
    background: linear-gradient(to right, var(--bp-accent), var(--bp-surface));
    opacity: ${DEEPEST};
  }
  .side {
    container-type: inline-size;
    display: grid;
    flex: 1 1 20em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
  }
  [role="alert"] {
    color: var(--bp-red);
  }
  .swatch {
    vertical-align: middle;
  }
  tr > :not(:first-child) {
    width: 25%;
  }
  @container (width < 30em) {
    table {
      font-size: 0.86em;
    }
    th,
    td {
      padding-inline: 0.3em;
    }
    td:first-child,
    td:last-child {
      white-space: normal;
    }
    td:first-child {
      min-width: 10em;
    }
  }
`;
