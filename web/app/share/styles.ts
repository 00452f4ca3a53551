import { css } from "lit";
import { baseStyles, tabStyles } from "../ui/styles";

export const shareStyles = [
  baseStyles,
  tabStyles,
  css`
    :host {
      display: contents;
    }
    dialog.card {
      width: min(58em, 100vw - 1em);
      max-width: none;
      max-height: calc(100dvh - 4em);
      margin-top: 2em;
      padding: 0.6em 1.2em 1.2em;
      color: inherit;
      box-shadow: 0 1em 3em #0004;
      overscroll-behavior: contain;
    }
    dialog[open] {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      grid-auto-rows: max-content;
      gap: 0.7em;
    }
    dialog::backdrop {
      background: #0b102080;
    }
    .top {
      display: flex;
      align-items: center;
      gap: 0.8em;
      border-bottom: 1px solid var(--bp-border);
    }
    h2 {
      font-size: 1.15em;
      white-space: nowrap;
    }
    .tabs {
      flex: 1;
    }
    textarea {
      padding: 0.5em;
      background: var(--bp-background);
      font:
        0.9em ui-monospace,
        monospace;
      word-break: break-all;
      resize: vertical;
    }
    .warning {
      padding: 0.5em 0.8em;
      border-radius: 0.55em;
      background: color-mix(in srgb, var(--bp-orange) 13%, var(--bp-surface));
    }
    .choices {
      gap: 0 1em;
    }
    .site {
      display: flex;
      align-items: center;
      gap: 0.6em;
      white-space: nowrap;
    }
    a {
      margin-inline-start: auto;
      color: var(--bp-accent);
    }
  `,
];
