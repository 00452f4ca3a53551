import { css } from "lit";

/** `.stack` puts its children one below another; `.fields` lays controls side by side. */
export const fieldStyles = css`
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7em;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11em, 45%), 1fr));
    align-items: end;
    gap: 0.5em 0.7em;
  }
`;

export const alertStyles = css`
  .alert,
  .warning {
    --mood: var(--bp-orange);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.8em;
    padding: 0.5em 0.9em;
    border-inline-start: 4px solid var(--mood);
    border-radius: 0.55em;
    background: color-mix(in srgb, var(--mood) 7%, var(--bp-surface));
    text-align: start;
    overflow-wrap: anywhere;
  }
  .alert {
    --mood: var(--bp-red);
  }
  .alert > p {
    flex: 1 1 14em;
  }
  .alert > bp-corrections {
    flex-basis: 100%;
  }
`;
