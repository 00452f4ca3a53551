import { css } from "lit";

/** What every view shares. Sizes are in em, so that `--bp-font-size` scales all of it. */
export const baseStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :host,
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p {
    margin: 0;
  }
  h2,
  h3 {
    font-size: 1em;
    font-weight: 650;
  }
  :focus-visible {
    outline: 2px solid var(--bp-accent);
    outline-offset: 1px;
  }
  .card {
    background: var(--bp-surface);
    border: 1px solid var(--bp-border);
    border-radius: var(--bp-radius);
    padding: 0.8em 1em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
  .muted {
    color: var(--bp-muted);
  }
  .note {
    color: var(--bp-muted);
    font-size: 0.86em;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button,
  select,
  textarea,
  input[type="text"] {
    min-height: 2.2em;
    border: 1px solid var(--bp-outline);
    border-radius: 0.55em;
    background: var(--bp-surface);
    color: inherit;
    font: inherit;
  }
  select,
  textarea,
  input[type="text"] {
    width: 100%;
    padding: 0 0.5em;
    text-overflow: ellipsis;
  }
  input,
  progress {
    accent-color: var(--bp-accent);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0 0.8em;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover:enabled {
    background: var(--bp-tint);
  }
  :disabled {
    opacity: 0.45;
    cursor: not-allowed;
  }
  button.primary,
  button.primary:hover:enabled {
    border-color: transparent;
    background: var(--bp-accent);
    color: var(--bp-on-accent);
    font-weight: 650;
  }
  button.primary:hover:enabled {
    filter: brightness(1.1);
  }
  button.quiet {
    border-color: transparent;
    background: none;
  }
  button.chip {
    border-color: var(--bp-border);
    border-radius: 2em;
  }
  button[aria-pressed="true"] {
    border-color: var(--bp-accent);
    box-shadow: inset 0 0 0 1px var(--bp-accent);
    background: var(--bp-tint);
    color: var(--bp-accent);
  }
  button.square {
    width: 2.2em;
    padding: 0;
  }
  button.small {
    width: 1.75em;
    min-height: 1.75em;
    border-radius: 1em;
  }
  button.small .icon {
    width: 1em;
  }
  summary {
    padding: 0.2em 0;
    color: var(--bp-muted);
    font-size: 0.9em;
    cursor: pointer;
  }
  @media (prefers-reduced-motion: no-preference) {
    button {
      transition: background-color 0.12s;
    }
  }
`;

/** A row of buttons in `.tabs`; the one with `aria-current` or `aria-expanded` is underlined. */
export const tabStyles = css`
  .tabs {
    display: flex;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .tabs > button {
    flex: none;
    min-height: 2.7em;
    padding: 0 0.9em;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--bp-muted);
    font-weight: 600;
    outline-offset: -2px;
  }
  .tabs > :is([aria-current], [aria-expanded="true"]) {
    box-shadow: inset 0 -2.5px var(--bp-accent);
    color: var(--bp-accent);
  }
`;
