import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { checkFileSize } from "../../lib/table/limits";
import type { TableCode, TableError } from "../../lib/table/messages";
import type { TableInput } from "../../lib/table/types";
import { explain } from "../faults/explain";
import { fileNames } from "../keep/file-names";
import { button } from "../ui/button";
import { chooseFiles, fileInput } from "../ui/file-input";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./corrections";
import { readInWorker } from "./reader/read";
import { files, type TableFile } from "./state";
import { alertStyles } from "./styles";
import { texts } from "./texts";

const BEYOND_CORRECTION: TableCode[] = [
  "broken-workbook",
  "unpacks-too-large",
  "too-many-cells",
  "file-too-large",
];
const UPLOAD = "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14";
const PASTE = "M9 4h6v3H9zM9 5.5H6V20h12V5.5h-3";

/** Gets a table from a picked file or pasted text, with progress and the reason for a failure. */
@customElement("bp-table-input")
export class TableInputView extends LabView {
  static override styles = [
    baseStyles,
    alertStyles,
    stack(0.5),
    css`
      :host([prominent]) > .row {
        justify-content: center;
      }
      :host([prominent]) > .row > button {
        min-height: 2.7em;
        padding-inline: 1.2em;
      }
      form {
        display: grid;
        justify-items: start;
        gap: 0.5em;
      }
      textarea {
        padding: 0.5em;
        font-family: ui-monospace, monospace;
        resize: vertical;
      }
      progress {
        flex: 1;
      }
    `,
  ];

  /** The words on the file button. */
  @property() label = "";
  @property({ type: Boolean, reflect: true }) prominent = false;
  /** Takes the table. If it rejects, the reason is shown here. */
  onOpen: (table: TableInput) => unknown = () => undefined;
  /** Takes a `.json` file, which is saved work and no table. */
  onSaved?: (file: File) => Promise<void>;

  @query("textarea") private textarea?: HTMLTextAreaElement;
  @state() private pasting = false;
  @state() private progress?: { name: string; done: number };
  @state() private failure?: { name: string; error: Error; file?: TableFile };
  private reading?: AbortController;

  async openFile(file: File): Promise<void> {
    const { name } = file;
    try {
      if (this.onSaved && /\.json$/i.test(name)) {
        this.cancel();
        return await this.onSaved(file);
      }
      checkFileSize(file.size);
      await this.open({ name, source: new Uint8Array(await file.arrayBuffer()), options: {} });
    } catch (error) {
      this.failure = { name, error: error as Error };
    }
  }

  openText(source: string): Promise<void> {
    return this.open({ name: texts[this.language].pasted, source, options: {} });
  }

  /** Never rejects. A later call takes the place of one that is under way. */
  async open(file: TableFile): Promise<void> {
    const { name, source, options } = file;
    this.cancel();
    const { signal } = (this.reading = new AbortController());
    const onProgress = (done: number): void => void (this.progress = { name, done });
    onProgress(0);
    try {
      const { columns, ...rest } = await readInWorker({ source, options }, { signal, onProgress });
      const table = { columns };
      files.set(table, { ...file, ...rest });
      fileNames.set(table, name);
      await this.onOpen(table);
      this.pasting = false;
    } catch (error) {
      const correctable = !BEYOND_CORRECTION.includes((error as TableError).code);
      if (!signal.aborted)
        this.failure = { name, error: error as Error, file: correctable ? file : undefined };
    }
    if (!signal.aborted) this.progress = undefined;
  }

  cancel(): void {
    this.reading?.abort();
    this.progress = this.failure = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancel();
  }

  protected override willUpdate(): void {
    this.toggleAttribute("expanded", this.pasting || this.failure !== undefined);
  }

  override render(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    return html`<div class="row">
        ${button(lab, {
          ...{ id: "table.open", label: this.label, icon: UPLOAD },
          look: this.prominent ? "primary" : "",
          onClick: chooseFiles,
        })}
        ${fileInput(([file]) => this.openFile(file))}
        ${button(lab, {
          ...{ id: "table.paste", label: t.paste, icon: PASTE, pressed: this.pasting },
          onClick: () => this.togglePasting(),
        })}
        <slot></slot>
      </div>
      ${this.pasting ? this.pasteForm() : nothing} ${this.progressBar()} ${this.refusal()}`;
  }

  private async togglePasting(): Promise<void> {
    this.pasting = !this.pasting;
    await this.updateComplete;
    this.textarea?.focus();
  }

  private pasteForm(): TemplateResult {
    const t = texts[this.language];
    const onClick = (): unknown => this.openText(this.textarea!.value);
    return html`<form>
      <textarea rows="6" wrap="off" aria-label=${t.pasted} placeholder=${t.pasteHint}></textarea>
      ${button(this.lab, { id: "table.read", label: t.readPasted, look: "primary", onClick })}
    </form>`;
  }

  private progressBar(): TemplateResult | typeof nothing {
    if (!this.progress) return nothing;
    const t = texts[this.language];
    const label = t.reading(this.progress.name);
    return html`<div class="row">
      <span class="note" role="status">${label}</span>
      <progress aria-label=${label} value=${this.progress.done}></progress>
      ${button(this.lab, { id: "table.cancel", label: t.cancel, onClick: () => this.cancel() })}
    </div>`;
  }

  private refusal(): TemplateResult | typeof nothing {
    if (!this.failure) return nothing;
    const { name, error, file } = this.failure;
    const t = texts[this.language];
    return html`<div class="alert">
      <p role="alert"><b>${t.notOpened(name)}</b> ${explain(error, this.language)}</p>
      ${button(this.lab, { id: "dismiss", label: t.dismiss, onClick: () => this.cancel() })}
      ${file && html`<bp-corrections .file=${file} .onCorrect=${(next: TableFile) => this.open(next)}></bp-corrections>`}
    </div>`;
  }
}
