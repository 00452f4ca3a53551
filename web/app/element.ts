import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Experiment } from "../lib/experiment/types";
import type { Status } from "../lib/run/types";
import { frontLab, showLesson } from "./lessons/entry";
import { projectorKeys, projectorStyles } from "./projector/entry";
import "./shell/banner";
import "./shell/header";
import { pageServices } from "./shell/page-services";
import { prefersDark } from "./shell/preferences";
import { sections } from "./shell/sections";
import { DEFAULT_PRESET, Lab } from "./state/lab";
import type { Presentation } from "./state/store";
import { show } from "./ui/registry";
import { baseStyles } from "./ui/styles";
import { LANGUAGE_TAGS, languageOf } from "./ui/texts";
import { themeStyles } from "./ui/theme";
import { LabView } from "./ui/view";

/** The whole lab. With the attribute `page` it is the full page, and otherwise a figure in one. */
@customElement("backprop-lab")
export class BackpropLab extends LabView {
  static override styles = [
    baseStyles,
    themeStyles,
    projectorStyles,
    css`
      :host {
        container-type: inline-size;
        border-radius: var(--bp-radius);
        background: var(--bp-background);
        color: var(--bp-text);
        font: var(--bp-font-size) / 1.4 var(--bp-font);
        font-variant-numeric: tabular-nums;
        text-align: start;
      }
      :host([page]) {
        --bp-stage-height: clamp(30em, 100vh - 11.6em, 60em);
        min-height: 100vh;
        border-radius: 0;
      }
      :host([page][projector]) {
        --bp-stage-height: max(22em, 100vh - 13.2em);
      }
      bp-header,
      .body {
        padding: 0.75em max(0.75em, (100% - 126em) / 2);
      }
      bp-header {
        padding-block: 0;
        border-bottom: 1px solid var(--bp-border);
        background: var(--bp-surface);
      }
    `,
  ];

  override lab = new Lab();
  @property() preset?: string;
  /** The name or number of a lesson to open. */
  @property() lesson?: string;
  @property({ type: Boolean }) page = false;
  @property({ type: Boolean, reflect: true }) projector = false;
  @property({ reflect: true }) theme: Presentation["theme"] = "auto";
  /** A language tag; the browser's by default. */
  @property({ attribute: "lang" }) languageTag?: string;
  private connection?: AbortController;

  /** Rejects with an error that names the field at fault, and then keeps the current experiment. */
  async load(experiment: Experiment): Promise<void> {
    await this.updateComplete;
    await this.lab.load(experiment);
  }

  async step(epochs = 1): Promise<Status> {
    return (await this.front()).step(epochs);
  }

  /** Resolves once training has begun. */
  async play(): Promise<void> {
    await (await this.front()).play();
  }

  async pause(): Promise<void> {
    await (await this.front()).pause();
  }

  async reset(): Promise<void> {
    await (await this.front()).reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    // Plots take their colours from CSS when they draw.
    prefersDark.addEventListener("change", () => this.lab.present({}), { signal });
    if (this.hasUpdated) this.startServices();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    void this.lab.release();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { lab } = this;
    if (changed.has("theme")) lab.present({ theme: this.theme });
    if (!this.hasUpdated || changed.has("languageTag")) {
      lab.present({ language: languageOf(this.languageTag || navigator.language) });
    }
    if (changed.has("projector")) lab.present({ projector: this.projector });
    if (changed.has("lesson") && typeof this.lesson === "string") showLesson(lab, this.lesson);
    if (!this.hasUpdated) this.startServices();
    this.projector = lab.presentation.projector;
    this.theme = lab.presentation.theme;
    const wanted = this.hasUpdated ? changed.has("preset") : !lab.loadRequested;
    if (wanted && this.isConnected) void lab.load({ preset: this.preset || DEFAULT_PRESET });
  }

  override render(): TemplateResult {
    const section = sections.find(({ id }) => id === this.lab.presentation.section);
    return html`<div lang=${LANGUAGE_TAGS[this.language]}>
      ${this.page ? html`<bp-header data-control="panel.header"></bp-header>` : nothing}
      ${projectorKeys(this.lab)}
      <div class="body" role=${this.page ? "main" : nothing}>
        <bp-banner></bp-banner>
        ${this.page ? html`<bp-keep-notice></bp-keep-notice>` : nothing} ${show(this.lab, section)}
      </div>
    </div>`;
  }

  private async front(): Promise<Lab> {
    await this.updateComplete;
    return frontLab(this.lab);
  }

  private startServices(): void {
    this.lab.ownsPage = this.page;
    if (!this.page || !this.connection) return;
    for (const start of pageServices) start(this.lab, this.connection.signal);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "backprop-lab": BackpropLab;
  }
}
