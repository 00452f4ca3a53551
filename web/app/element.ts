import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Edit, Experiment } from "../lib/experiment/types";
import type { Status } from "../lib/run/types";
import { elementStyles } from "./element-styles";
import type { LabMethods } from "./embed/api";
import { announceEvents } from "./embed/events";
import { applyLink, serveParent } from "./embed/frame";
import { authoredExperiment, figurePresentation } from "./embed/options";
import { restOutOfView } from "./embed/rest";
import { frontLab, showLesson } from "./lessons/entry";
import { projectorKeys } from "./projector/entry";
import "./shell/banner";
import "./shell/footer";
import "./shell/header";
import { pageServices } from "./shell/page-services";
import { prefersDark } from "./shell/preferences";
import { sections } from "./shell/sections";
import { Lab } from "./state/lab";
import { SPEEDS } from "./state/pace";
import type { Presentation } from "./state/store";
import { show } from "./ui/registry";
import { LANGUAGE_TAGS, languageOf } from "./ui/texts";
import { LabView } from "./ui/view";
import { ask } from "./worker/protocol";

/** The whole lab. With the attribute `page` it is the full page, and otherwise a figure in one. */
@customElement("backprop-lab")
export class BackpropLab extends LabView implements LabMethods {
  static override styles = elementStyles;

  override lab = new Lab();
  @property() preset?: string;
  @property() experiment?: Experiment | string;
  /** The name or number of a lesson to open. */
  @property() lesson?: string;
  @property() panels?: string;
  @property() controls?: string;
  @property() hide?: string;
  @property() lock?: string;
  @property({ type: Boolean }) autoplay = false;
  /** From 1, slow motion, to 6, flat out. */
  @property({ type: Number }) speed?: number;
  @property({ reflect: true }) theme: Presentation["theme"] = "auto";
  @property({ attribute: "lang" }) languageTag?: string;
  @property({ type: Boolean }) page = false;
  @property({ type: Boolean, reflect: true }) projector = false;
  /** For embed.html. */
  @property({ type: Boolean }) frame = false;
  /** The lab on screen: a lesson has one of its own. */
  private front = this.lab;
  private announcing?: AbortController;
  private connection?: AbortController;
  /** Settles when the attributes' experiment has been asked for. Undefined until it is needed. */
  private opened?: Promise<void>;
  private autoplayed = false;

  get status(): Status {
    return { ...this.front.status };
  }

  async load(experiment: Experiment): Promise<Status> {
    // It takes the place of the attributes' experiment.
    if (!this.frame) this.opened ??= Promise.resolve();
    return (await this.started()).load(experiment);
  }

  async edit(settings: Experiment): Promise<void> {
    await (await this.started()).edit(settings);
  }

  async change(edit: Edit): Promise<void> {
    await (await this.started()).change(edit);
  }

  async step(epochs = 1): Promise<Status> {
    return (await this.started()).step(epochs);
  }

  async play(): Promise<void> {
    await (await this.started()).play();
  }

  async pause(): Promise<void> {
    await (await this.started()).pause();
  }

  async reset(): Promise<void> {
    await (await this.started()).reset();
  }

  async predict(rows: number[][]): Promise<number[][]> {
    return (await this.started()).read(ask("predict", rows));
  }

  async save(): Promise<Experiment> {
    return (await this.started()).read(ask("experiment"));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    if (this.hasUpdated) this.startServices();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.announcing?.abort();
    void this.lab.release();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { lab } = this;
    const changedAny = (...names: string[]): boolean =>
      !this.hasUpdated || names.some((name) => changed.has(name));
    if (changed.has("theme")) lab.present({ theme: this.theme });
    if (changedAny("languageTag")) {
      const tag = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
      lab.present({ language: languageOf(this.languageTag || tag) });
    }
    if (changedAny("panels", "controls", "hide", "lock", "lesson")) {
      lab.present(figurePresentation(this, this.page || typeof this.lesson === "string"));
    }
    if (changed.has("speed") && this.speed && SPEEDS[this.speed - 1]) lab.setSpeed(this.speed - 1);
    if (changed.has("projector")) lab.present({ projector: this.projector });
    if (changed.has("lesson") && typeof this.lesson === "string") showLesson(lab, this.lesson);
    else if (changed.has("lesson") && this.hasUpdated) lab.present({ section: "playground" });
    if (!this.hasUpdated) this.startServices();
    else if (this.opened && !this.frame && changedAny("preset", "experiment", "lesson")) {
      this.opened = this.open();
      void this.started();
    }
    this.projector = lab.presentation.projector;
    this.theme = lab.presentation.theme;
  }

  override render(): TemplateResult {
    const { lab, page } = this;
    const section = sections.find(({ id }) => id === lab.presentation.section);
    const unsupported = lab.failure?.error.name === "UnsupportedError";
    // The root's children stay put: Chrome 109 loses the layout if one goes as the font changes.
    return html`<div class="root" lang=${LANGUAGE_TAGS[this.language]}>
      ${page ? html`<bp-header data-control="panel.header"></bp-header>` : nothing}
      <div>${projectorKeys(lab)}</div>
      <div class="body" role=${page ? "main" : nothing}>
        <bp-banner></bp-banner>
        ${page ? html`<bp-keep-notice></bp-keep-notice>` : nothing}
        ${unsupported ? nothing : show(lab, section)}
      </div>
      ${page ? html`<bp-footer data-control="panel.header"></bp-footer>` : nothing}
    </div>`;
  }

  private startServices(): void {
    const { lab } = this;
    const signal = this.connection?.signal;
    if (!signal || signal.aborted) return;
    // Plots take their colours from CSS when they draw.
    prefersDark.addEventListener("change", () => lab.present({}), { signal });
    this.announce(this.front);
    lab.ownsPage = this.page;
    if (this.page) for (const start of pageServices) start(lab, signal);
    else restOutOfView(this, { lab: () => this.front, onSeen: () => void this.wake() }, signal);
    if (this.frame) serveParent(this, signal);
    if (this.page && lab.loadRequested) this.opened ??= Promise.resolve();
    if (this.page || this.frame) void this.started();
  }

  /** The lab, once commands may follow the attributes' experiment. */
  private async started(): Promise<Lab> {
    // An attribute that was just set counts first.
    if (this.isConnected) await this.updateComplete;
    await (this.opened ??= this.open());
    const front = await frontLab(this.lab);
    if (front !== this.front && this.isConnected) this.announce(front);
    return front;
  }

  private announce(front: Lab): void {
    this.announcing?.abort();
    this.announcing = new AbortController();
    this.front = front;
    announceEvents(this, front, this.announcing.signal);
  }

  private async open(): Promise<void> {
    const { lab } = this;
    try {
      if (this.frame) await applyLink(this).then(() => this.updateComplete);
      if (this.page || typeof this.lesson !== "string") void lab.load(authoredExperiment(this));
    } catch (error) {
      lab.fail(error as Error);
    }
  }

  /** Autoplay acts once, when the figure is first seen. */
  private async wake(): Promise<void> {
    const lab = await this.started();
    if (!this.autoplay || this.autoplayed) return;
    this.autoplayed = true;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) void lab.play();
  }
}
