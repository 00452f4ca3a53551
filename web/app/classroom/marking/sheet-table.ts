import { css, html, nothing, type TemplateResult } from "lit";
import { describeValue } from "../../../lib/classroom/goal-texts";
import type { Row } from "../../../lib/classroom/mark";
import { goalColumns, goalsOf, type Line } from "../../../lib/classroom/sheet";
import { sheetTexts } from "../../../lib/classroom/sheet-texts";
import type { Language } from "../../ui/texts";
import { tick } from "../pieces";
import { texts } from "./texts";

export const sheetStyles = css`
  .sheet {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    min-width: 6em;
    padding: 0.25em 0.5em;
    text-align: start;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody tr {
    border-top: 1px solid var(--bp-border);
  }
  tbody tr:hover {
    background: var(--bp-tint);
  }
  tbody th {
    min-width: 12em;
    max-width: 20em;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  th button {
    display: block;
    min-height: 1.75em;
    padding: 0;
    color: var(--bp-accent);
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
    white-space: normal;
  }
  .short .icon {
    margin-inline-end: 0.2em;
  }
  .short {
    white-space: nowrap;
  }
  td.note {
    min-width: 16em;
    max-width: 30em;
    overflow-wrap: anywhere;
  }
`;

export function verdict({ result }: Line, language: Language): TemplateResult {
  const look = { passed: "good", failed: "bad", unmarked: "muted" }[result];
  return html`<b class=${look}>${sheetTexts[language].results[result]}</b>`;
}

export function sheetTable(
  lines: Line[],
  language: Language,
  open: (row: Row) => unknown,
): TemplateResult {
  const t = sheetTexts[language];
  const goals = goalColumns(lines, language);
  const headings = [t.student, t.result, ...goals, t.locks, t.replay, t.identical, t.notes];

  const tableRow = (line: Line): TemplateResult => {
    const { submission, claim, mark } = line.row;
    const results = goalsOf(line, language);
    const cells = goals.map((goal) => results.get(goal));
    return html`<tr>
      <th scope="row">
        ${claim ? html`<button class="quiet" @click=${() => open(line.row)}>${claim.student}</button>` : nothing}
        <span class=${claim ? "note" : ""}>${submission.name}</span>
      </th>
      <td class="short">${verdict(line, language)}</td>
      ${cells.map(
        (cell) =>
          html`<td class="short">
            ${cell && [tick(cell.met, language), describeValue(cell, language)]}
          </td>`,
      )}
      <td class=${mark?.broken.length ? "bad" : ""}>${line.locks}</td>
      <td class=${mark?.replay === "agrees" ? "" : "bad"}>${line.replay}</td>
      <td class="short">${line.identical}</td>
      <td class="note">${line.notes.join(" ")}</td>
    </tr>`;
  };

  return html`<div class="sheet" tabindex="0" role="region" aria-label=${texts[language].sheet}>
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th class="note" scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(tableRow)}
      </tbody>
    </table>
  </div>`;
}
