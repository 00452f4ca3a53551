import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import "../curve/error-curve";
import "../keep/kept-list";
import "../playground/stop-sentence";
import "../playground/transport";
import "../predict/forecast";
import "../predict/predict";
import "../results/results";
import "../settings/network-group";
import "../settings/training-group";
import "../size-search/size-search";
import "../take-away/take-away";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import "./open-card";
import type { OpenCard } from "./open-card";
import "./split";
import { type Choices, currentWork } from "./state";
import { fieldStyles } from "./styles";
import { texts } from "./texts";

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
      .dragging > bp-open-card {
        outline: 3px dashed var(--bp-accent);
        outline-offset: -3px;
      }
      h2 {
        font-size: 1.15em;
      }
      .training {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
        gap: 1.2em 1.8em;
      }
      .progress {
        grid-column: 1 / -1;
        order: -1;
      }
      bp-error-curve {
        height: 14em;
      }
      @container (width >= 72em) {
        .training {
          grid-template-columns: repeat(3, minmax(0, 1fr)) minmax(0, 1.7fr);
        }
        .progress {
          grid-column: auto;
          order: 0;
        }
      }
    `,
  ];

  @query("bp-open-card") private card!: OpenCard;
  @state() private dragging = false;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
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
      ${work ? nothing : html`<bp-kept-list class="card"></bp-kept-list>`}
    </div>`;
  }

  private steps(choices: Choices): TemplateResult {
    const t = texts[this.language];
    return html`<section class="card stack" aria-label=${t.train}>
        <bp-transport></bp-transport>
        <div class="training">
          <bp-split-group .choices=${choices}></bp-split-group>
          <bp-network-group data-control="network"></bp-network-group>
          <bp-training-group data-control="training"></bp-training-group>
          <div class="progress stack">
            <bp-error-curve></bp-error-curve>
            <bp-stop-sentence></bp-stop-sentence>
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

  private onDrag(event: DragEvent): void {
    this.dragging = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.dragging) event.preventDefault();
  }

  private onDrop(event: DragEvent): void {
    this.dragging = false;
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void this.card.input.openFile(file);
  }

  private onPaste(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    // Excel puts a picture of the cells beside their text.
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (text) void this.card.input.openText(text);
    else if (file) void this.card.input.openFile(file);
  }
}
