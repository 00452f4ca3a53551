import { css } from "lit";

/** For a table inside a `.scroller`. */
export const tableStyles = css`
  .scroller {
    position: relative;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    max-width: 20em;
    padding: 0.22em 0.6em;
    overflow: hidden;
    border-bottom: 1px solid var(--bp-border);
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th {
    color: var(--bp-muted);
    font-size: 0.9em;
    font-weight: 600;
  }
  tr > :first-child {
    width: 1%;
    text-align: start;
  }
  .lines {
    white-space: pre;
  }
  .marked {
    background: var(--bp-tint);
    font-weight: 650;
  }
`;
