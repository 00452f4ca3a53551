import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import "../curve/error-curve";
import "../playground/stop-sentence";
import "../playground/transport";
import "../predict/forecast";
import "../predict/predict";
import { hasTrained } from "../predict/trained";
import "../results/results";
import "../settings/network-group";
import "../settings/training-group";
import "../size-search/size-search";
import "../take-away/take-away";
import { button } from "../ui/button";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./open-card";
import type { OpenCard } from "./open-card";
import "./split";
import { type Choices, currentWork, noteWork } from "./state";
import { fieldStyles } from "./styles";
import type { TableInputView } from "./table-input";
import { texts } from "./texts";

const DOWN = "M12 5v14M6.5 13.5 12 19l5.5-5.5";

/** My data: from a spreadsheet to predictions, a card a step. */
@customElement("bp-own-data")
export class OwnData extends LabView {
  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      :host {
        container-type: inline-size;
        max-width: 96em;
        margin-inline: auto;
      }
      .dragging :is(bp-open-card, bp-predict) {
        border-radius: var(--bp-radius);
        outline: 3px dashed var(--bp-accent);
      }
      h2 {
        font-size: 1.15em;
      }
      .training {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
        gap: 1.2em;
      }
      bp-error-curve,
      .outcome {
        grid-column: 1 / -1;
        order: -1;
      }
      bp-error-curve {
        min-height: 15em;
      }
      bp-stop-sentence {
        flex: 1 1 16em;
      }
      @container (width >= 72em) {
        .training {
          grid-template-columns: repeat(3, minmax(0, 1fr)) minmax(0, 1.8fr);
          row-gap: 0.7em;
        }
        bp-error-curve {
          grid-area: 1 / 4 / span 2;
        }
        .outcome {
          grid-area: 2 / 1 / auto / 4;
          align-self: end;
        }
      }
    `,
  ];

  @query("bp-open-card") private card!: OpenCard;
  @query("bp-results") private results!: HTMLElement;
  @state() private dragging = false;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    noteWork(this.lab);
    options.signal.addEventListener(
      "abort",
      this.lab.subscribe(() => noteWork(this.lab)),
    );
    // A file dropped beside the section would otherwise take the page's place.
    const area = (this.lab.ownsPage ? document.documentElement : this) as HTMLElement;
    area.addEventListener("dragover", (event) => this.onDrag(event), options);
    area.addEventListener("dragleave", () => (this.dragging = false), options);
    area.addEventListener("drop", (event) => this.onDrop(event), options);
    area.addEventListener("paste", (event) => this.onPaste(event), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  override render(): TemplateResult {
    const work = currentWork(this.lab);
    return html`<div class="stack ${this.dragging ? "dragging" : ""}">
      <bp-open-card class="card"></bp-open-card>
      ${work && !work.error ? this.steps(work.choices) : nothing}
      ${work ? nothing : html`<bp-open-saved class="card"></bp-open-saved>`}
    </div>`;
  }

  private steps(choices: Choices): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const onClick = (): void => this.results.parentElement!.scrollIntoView();
    const toResults = { id: "results.show", label: t.toResults, icon: DOWN, onClick };
    return html`<section class="card stack" aria-label=${t.train}>
        <bp-transport></bp-transport>
        <div class="training">
          <bp-split-group .choices=${choices}></bp-split-group>
          <bp-network-group data-control="network"></bp-network-group>
          <bp-training-group data-control="training"></bp-training-group>
          <bp-error-curve></bp-error-curve>
          <div class="row outcome">
            <bp-stop-sentence></bp-stop-sentence>
            ${button(lab, { ...toResults, disabled: !hasTrained(lab) })}
          </div>
        </div>
      </section>
      ${this.step(t.findSize, html`<bp-size-search></bp-size-search>`)}
      ${this.step(t.results, html`<bp-results></bp-results>`)}
      ${
        choices.task === "series"
          ? this.step(t.forecast, html`<bp-forecast></bp-forecast>`)
          : this.step(t.predict, html`<bp-predict></bp-predict>`)
      }
      ${this.step(t.takeAway, html`<bp-take-away></bp-take-away>`)}`;
  }

  private step(heading: string, view: TemplateResult): TemplateResult {
    return html`<section class="card stack">
      <h2>${heading}</h2>
      ${view}
    </section>`;
  }

  /** A table given to Predict or to the split is for that, and must not replace the training data. */
  private inputNear(event: Event): TableInputView {
    const inputs = event
      .composedPath()
      .map((node) => (node as Element).shadowRoot?.querySelector<TableInputView>("bp-table-input"));
    return inputs.find(Boolean) ?? this.card.input;
  }

  private onDrag(event: DragEvent): void {
    this.dragging = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.dragging) event.preventDefault();
  }

  private onDrop(event: DragEvent): void {
    this.dragging = false;
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void this.inputNear(event).openFile(file);
  }

  private onPaste(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    // Excel puts a picture of the cells beside their text.
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (text) void this.inputNear(event).openText(text);
    else if (file) void this.inputNear(event).openFile(file);
  }
}
