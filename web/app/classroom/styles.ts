import { css } from "lit";

/** A panel beside the playground, and the forms in it. */
export const classroomStyles = css`
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75em;
  }
  @container (width >= 68em) {
    .beside {
      grid-template-columns: 25em minmax(0, 1fr);
    }
    .beside > .lab {
      position: sticky;
      top: 0.75em;
    }
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.9em;
  }
  .stack.tight,
  label.field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
  h2 {
    font-size: 1.15em;
  }
  h2,
  p,
  label {
    overflow-wrap: anywhere;
  }
  textarea {
    padding-block: 0.35em;
    resize: vertical;
  }
  .good {
    color: var(--bp-green);
  }
  .bad {
    color: var(--bp-red);
  }
  .caution {
    padding: 0.4em 0.7em;
    border-inline-start: 3px solid var(--bp-orange);
    background: var(--bp-background);
  }
  .goals {
    display: grid;
    gap: 0.3em;
    margin: 0;
    padding: 0;
  }
  .goals li {
    display: grid;
    grid-template-columns: auto 1fr minmax(5em, auto);
    align-items: center;
    gap: 0.4em;
  }
  .goals b {
    text-align: end;
  }
  .icon {
    vertical-align: middle;
  }
`;
