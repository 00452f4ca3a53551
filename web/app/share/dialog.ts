import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { restarted } from "../../lib/experiment/restart";
import type { Experiment } from "../../lib/experiment/types";
import { linkLimits } from "../../lib/link";
import { PANELS, USUAL_PANELS } from "../embed/options";
import { downloadExperiment } from "../keep/files";
import { openLesson } from "../lessons/entry";
import { controls } from "../names/controls";
import { isLocal, SINGLE_FILE, siteAddress } from "../shell/site";
import { holdsOwnData } from "../keep/history-entry";
import { button } from "../ui/button";
import { copyText } from "../ui/clipboard";
import "../ui/fields";
import { formatCount } from "../ui/format";
import { icons } from "../ui/icons";
import { LabView } from "../ui/view";
import { sharing } from "./action";
import { type Figure, iframeFor, linkTo, tagFor } from "./snippets";
import { shareStyles } from "./styles";
import { texts } from "./texts";

const WAYS = ["link", "tag", "iframe"] as const;
const thisPage = (): string => location.href.split("#")[0];

/** The experiment as a link, a tag or an iframe, with a preview of the figure. */
@customElement("bp-share-dialog")
export class ShareDialog extends LabView {
  static override styles = shareStyles;

  @state() private way: (typeof WAYS)[number] = "link";
  @state() private panels = USUAL_PANELS;
  @state() private autoplay = false;
  @state() private atEpoch = true;
  /** Where the user says that the site is published. */
  @state() private published = "";
  /** Null when the experiment is too large for a link. */
  @state() private snippet: string | null = "";
  @state() private outcome?: "copied" | "selected";
  @query("dialog") private dialog!: HTMLDialogElement;
  @query("textarea") private field?: HTMLTextAreaElement;
  @query("backprop-lab") private preview?: HTMLElement;
  /** As it was when the dialog opened, and the same from the top. */
  private reached!: Experiment;
  private fresh!: Experiment;
  private writings = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.reached = this.lab.experiment;
    this.fresh = this.reached.epoch ? restarted(this.reached) : this.reached;
  }

  private get site(): string {
    const typed = this.published.trim().replace(/(\/[^/]*\.html)?(#.*)?$/, "");
    if (!typed) return siteAddress ?? thisPage().replace(/[^/]*$/, "");
    return `${typed.includes("://") ? "" : "https://"}${typed.replace(/\/$/, "")}/`;
  }

  private get inLessons(): boolean {
    return this.lab.presentation.section === "lessons";
  }

  private get figure(): Figure {
    if (this.inLessons)
      return { options: { lesson: this.lab.get(openLesson), lang: this.language } };
    const panels = PANELS.filter((id) => this.panels.includes(id)).join(" ");
    return {
      experiment: this.atEpoch ? this.reached : this.fresh,
      options: {
        ...(panels !== USUAL_PANELS.join(" ") && { panels }),
        ...(this.autoplay && { autoplay: "" }),
        lang: this.language,
      },
    };
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override updated(changed: PropertyValues): void {
    const choices = ["way", "panels", "autoplay", "atEpoch", "published"];
    if (this.writings === 0 || choices.some((name) => changed.has(name))) void this.write();
  }

  private async write(): Promise<void> {
    const writing = ++this.writings;
    const { figure, site, way } = this;
    // The preview lays itself out first, since the iframe is as high as it.
    await new Promise(requestAnimationFrame);
    const page = this.published.trim() ? site : thisPage();
    const writers = {
      link: () => linkTo(page, figure),
      tag: async () => tagFor(site, figure),
      iframe: () => iframeFor(site, figure, (this.preview?.offsetHeight ?? 0) + 20),
    };
    const snippet = await writers[way]().catch(() => null);
    if (writing !== this.writings) return;
    this.snippet = snippet;
    this.outcome = undefined;
  }

  override render(): TemplateResult {
    const { lab, way, snippet } = this;
    const t = texts[this.language];
    const close = { id: "share.close", label: t.close, icon: icons.close, look: "quiet" };
    return html`<dialog
      class="card"
      aria-label=${t.heading}
      @close=${() => lab.set(sharing, false)}
    >
      <div class="top">
        <h2>${t.heading}</h2>
        <div class="tabs">
          ${WAYS.map(
            (each) =>
              html`<button
                data-control="share.${each}"
                aria-current=${each === way ? "true" : nothing}
                @click=${() => (this.way = each)}
              >
                ${t.ways[each]}
              </button>`,
          )}
        </div>
        ${button(lab, { ...close, iconOnly: true, onClick: () => this.dialog.close() })}
      </div>
      <p class="muted">${t.about[way]}</p>
      <textarea
        readonly
        rows="3"
        aria-label=${t.ways[way]}
        ?hidden=${snippet === null}
        .value=${snippet ?? ""}
      ></textarea>
      ${this.warnings().map((warning) => html`<p class="warning">${warning}</p>`)} ${this.actions()}
      ${this.address()} ${this.inLessons ? nothing : this.choices()}
      ${way === "link" ? nothing : this.previewFigure()}
    </dialog>`;
  }

  private warnings(): string[] {
    const { snippet, way } = this;
    const t = texts[this.language];
    if (snippet === null) return [t.tooLong];
    return [
      !this.inLessons && holdsOwnData(this.reached) && t.ownData,
      way === "link" && snippet.length > linkLimits.safeLength && t.long,
      isLocal(this.site) && t.local,
    ].filter((warning) => warning !== false);
  }

  private actions(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const save = (): void => downloadExperiment(this.figure.experiment!);
    return html`<div class="row">
      ${button(lab, {
        ...{ id: "share.copy", label: t.copy, look: "primary", disabled: !this.snippet },
        onClick: () => this.copy(),
      })}
      ${this.inLessons ? nothing : button(lab, { id: "share.file", label: t.file, icon: icons.download, onClick: save })}
      <span class="note" role="status">${this.outcome && t[this.outcome]}</span>
      ${siteAddress && html`<a href=${siteAddress + SINGLE_FILE} download>${t.offline}</a>`}
    </div>`;
  }

  private address(): TemplateResult | typeof nothing {
    if (!isLocal(location.href)) return nothing;
    return html`<label class="site">
      <span class="note">${texts[this.language].site}</span>
      <input
        type="text"
        inputmode="url"
        placeholder="https://"
        @input=${(event: Event) => (this.published = (event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private choices(): TemplateResult {
    const t = texts[this.language];
    const check = (label: string, value: boolean, set: (on: boolean) => unknown): TemplateResult =>
      html`<bp-check label=${label} .value=${value} .onCommit=${set}></bp-check>`;
    const panel = (id: string): TemplateResult =>
      check(controls[`panel.${id}`][this.language], this.panels.includes(id), (on) => {
        this.panels = on ? [...this.panels, id] : this.panels.filter((each) => each !== id);
      });
    const { epoch } = this.reached;
    return html`<div class="row choices">
      ${epoch ? check(t.atEpoch(formatCount(epoch)), this.atEpoch, (on) => (this.atEpoch = on)) : nothing}
      ${
        this.way === "link"
          ? nothing
          : [check(t.autoplay, this.autoplay, (on) => (this.autoplay = on)), PANELS.map(panel)]
      }
    </div>`;
  }

  private previewFigure(): TemplateResult {
    const { experiment, options } = this.figure;
    return html`<backprop-lab
      role="group"
      lesson=${options.lesson ?? nothing}
      aria-label=${texts[this.language].preview}
      lang=${this.language}
      theme=${this.lab.presentation.theme}
      panels=${options.panels ?? nothing}
      .experiment=${experiment}
    ></backprop-lab>`;
  }

  private async copy(): Promise<void> {
    this.field?.select();
    this.outcome = (await copyText(this.snippet ?? "")) ? "copied" : "selected";
  }
}
