import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { BUILT_IN_TABLES, type BuiltInTable } from "../../lib/table/built-in";
import type { TableData, TableInput } from "../../lib/table/types";
import { explain } from "../faults/explain";
import { fileNames } from "../keep/file-names";
import { openSavedFile } from "../take-away/open-saved";
import { button } from "../ui/button";
import { icon } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./corrections";
import "./notes";
import "./preview";
import "./question";
import { type Choices, choose, currentWork, discardDraft, files, lastWork } from "./state";
import { isRereading, suggestedChoices, type TableFile } from "./state";
import { alertStyles, fieldStyles } from "./styles";
import "./table-input";
import type { TableInputView } from "./table-input";
import { texts } from "./texts";

const SHEET = "M4 5h16v14H4zM4 9.5h16M4 14.2h16M9.5 5v14M15 5v14";

/** The first step: open a table, see what was understood, and correct it. */
@customElement("bp-open-card")
export class OpenCard extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    alertStyles,
    css`
      .top {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.5em 1.5em;
      }
      .top > div {
        flex: 1 1 14em;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      .top:not(.empty) > [expanded] {
        flex-basis: 100%;
      }
      h2 {
        font-size: 1.15em;
      }
      .empty {
        flex-flow: column;
        align-items: stretch;
        gap: 1.2em;
        margin-block: 0.3em;
        padding: clamp(1.5em, 8vh, 5em) 1em;
        border: 2px dashed var(--bp-outline);
        border-radius: var(--bp-radius);
        text-align: center;
      }
      .empty > div {
        display: grid;
        flex: none;
        justify-items: center;
        gap: 0.4em;
      }
      .empty h2 {
        font-size: 1.6em;
      }
      .empty > div > .icon {
        color: var(--bp-accent);
        font-size: 3em;
        stroke-width: 1.2;
      }
      .empty bp-table-input {
        width: min(100%, 46em);
        margin-inline: auto;
      }
      bp-select {
        width: 10em;
      }
      .examples {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
        gap: 0.7em;
      }
      .examples button {
        display: grid;
        align-content: start;
        justify-content: start;
        gap: 0.2em;
        padding: 0.8em 1em;
        text-align: start;
        white-space: normal;
      }
    `,
  ];

  @query("bp-table-input") input!: TableInputView;

  override render(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const work = currentWork(lab);
    return html`<div class="stack">
      <div class="top ${work ? "" : "empty"}">
        <div>${work ? this.summary(work.choices, !work.error) : this.invitation()}</div>
        <bp-table-input
          label=${work ? t.openAnother : t.open}
          ?prominent=${!work}
          .onOpen=${(table: TableInput) => this.start(table)}
          .onSaved=${(file: File) => openSavedFile(lab, file)}
          >${work ? this.exampleMenu() : this.wayBack()}</bp-table-input
        >
      </div>
      ${work ? this.table(work.choices, work.error) : this.examples()}
    </div>`;
  }

  private start(table: TableInput): Promise<void> {
    const before = currentWork(this.lab);
    // A correction that leaves the columns as they were also leaves their roles.
    const keepsRoles = before && !before.error && isRereading(before.choices.table, table);
    const target = files.get(table)?.example?.target;
    return choose(
      this.lab,
      keepsRoles ? { ...before.choices, table } : suggestedChoices(table, target),
    );
  }

  private async openExample(example: BuiltInTable): Promise<void> {
    const [name] = texts[this.language].examples[example.name];
    try {
      await this.input.open({ name, source: await example.load(), options: {}, example });
    } catch (error) {
      this.lab.fail(error as Error);
    }
  }

  private invitation(): TemplateResult {
    const t = texts[this.language];
    return html`${icon(SHEET)}
      <h2>${t.invitation}</h2>
      <p class="muted">${t.formats}</p>`;
  }

  private wayBack(): unknown {
    const { lab } = this;
    const last = lastWork.get(lab);
    const label = last && texts[this.language].backTo(this.nameOf(last.data));
    return label && button(lab, { id: "table.back", label, onClick: () => void lab.load(last) });
  }

  private examples(): TemplateResult {
    const t = texts[this.language];
    return html`<h3>${t.tryExample}</h3>
      <div class="examples">
        ${BUILT_IN_TABLES.map((example) => {
          const [name, about] = t.examples[example.name];
          return html`<button @click=${() => this.openExample(example)}>
            <b>${name}</b><span>${about}</span><span class="note" lang="en">${example.credit}</span>
          </button>`;
        })}
      </div>`;
  }

  private exampleMenu(): TemplateResult {
    const t = texts[this.language];
    const choices = BUILT_IN_TABLES.map(({ name }) => ({
      value: name,
      label: t.examples[name][0],
    }));
    return html`<bp-select
      unlabelled
      label=${t.exampleMenu}
      .choices=${[{ value: "", label: t.exampleMenu, disabled: true }, ...choices]}
      .value=${""}
      .onCommit=${(chosen: string) => this.openExample(BUILT_IN_TABLES.find(({ name }) => name === chosen)!)}
    ></bp-select>`;
  }

  private nameOf({ table }: TableData): string {
    return fileNames.get(table) ?? texts[this.language].yourTable;
  }

  private summary(choices: Choices, accepted: boolean): TemplateResult {
    const { table, inputs, target, task } = choices;
    const { info } = this.lab;
    const samples = accepted && info ? info.rows : table.columns[0].values.length;
    const width = accepted && info && task === "series" ? info.inputCount : inputs.length;
    return html`<h2>${this.nameOf(choices)}</h2>
      <p id="summary" role="status">
        ${texts[this.language].summary(samples, width, target.length)}
      </p>`;
  }

  private table(choices: Choices, error?: Error): TemplateResult {
    const { lab, language } = this;
    const file = files.get(choices.table);
    const onCorrect = (next: TableFile): unknown => this.input.open(next);
    const undo = {
      id: "table.undo",
      label: texts[language].goBack,
      onClick: () => discardDraft(lab),
    };
    return html`<bp-table-question .choices=${choices}></bp-table-question>
      ${
        error &&
        html`<div class="alert">
          <p role="alert">${explain(error, language)}</p>
          ${button(lab, undo)}
        </div>`
      }
      <bp-table-preview .choices=${choices} .onCorrect=${onCorrect}></bp-table-preview>
      <bp-table-notes
        .choices=${choices}
        .use=${error ? undefined : lab.info?.table}
      ></bp-table-notes>
      ${file?.example ? html`<p class="note" lang="en">${file.example.credit}</p>` : nothing}
      ${file && !file.example ? html`<bp-corrections .file=${file} .onCorrect=${onCorrect}></bp-corrections>` : nothing}`;
  }
}
