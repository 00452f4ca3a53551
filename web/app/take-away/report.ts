import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import "../curve/error-curve";
import { texts as playgroundTexts } from "../playground/texts";
import "../result/result";
import type { Scene } from "../results/scene";
import type { Lab } from "../state/lab";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { tableStyles } from "../ui/table-styles";
import { LANGUAGE_TAGS } from "../ui/texts";
import { themeStyles } from "../ui/theme";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { readScenes, resultsOf } from "./report-results";
import { settingsList } from "./report-settings";
import { texts } from "./report-texts";

/** While the report is open it is the whole document, so the browser prints just that. */
const onlyTheReport = css`
  :root {
    color-scheme: light;
    background: white;
  }
  body > :not(bp-report) {
    display: none !important;
  }
`.styleSheet!;

function focusedElement(): HTMLElement | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element as HTMLElement | null;
}

export async function showReport(lab: Lab): Promise<void> {
  const [opener, scroll] = [focusedElement(), scrollY];
  await lab.pause();
  if (document.querySelector("bp-report")) return;
  const report = Object.assign(new ReportView(), { lab });
  report.setAttribute("theme", "light");
  report.onClose = () => {
    report.remove();
    scrollTo(0, scroll);
    opener?.focus({ preventScroll: true });
  };
  document.body.append(report);
  scrollTo(0, 0);
}

/** One run's settings, plots and metrics, laid out for paper. */
@customElement("bp-report")
export class ReportView extends LabView {
  static override styles = [
    baseStyles,
    tableStyles,
    themeStyles,
    css`
      :host {
        container-type: inline-size;
        /* The width of an A4 or Letter page's text, so that the plots print as they were drawn. */
        max-width: 184mm;
        margin: auto;
        padding: 1em;
        color: var(--bp-text);
        font: 13px / 1.4 var(--bp-font);
        font-variant-numeric: tabular-nums;
      }
      main {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.7em;
      }
      h1 {
        margin-inline-end: auto;
        font-size: 1.6em;
      }
      h2 {
        margin-top: 0.5em;
        break-after: avoid;
      }
      .plots {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
        grid-auto-rows: 18em;
        gap: 1em;
        break-inside: avoid;
      }
      dl {
        display: grid;
        grid-template-columns: max-content minmax(0, 1fr);
        gap: 0.2em 1.2em;
        margin: 0;
      }
      dt {
        color: var(--bp-muted);
      }
      dd {
        margin: 0;
        overflow-wrap: anywhere;
      }
      .scroller {
        max-height: none;
        break-inside: avoid;
      }
      table {
        min-width: 100%;
      }
      .right,
      .wrong {
        font-weight: 650;
      }
      @media print {
        button {
          display: none;
        }
      }
    `,
  ];

  onClose = (): void => undefined;
  @state() private scenes: Scene[] = [];
  private readonly run = new Watch(this, () => ({ state: ask("state") }));
  private described?: RunInfo;
  private open?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, onlyTheReport];
    this.open = new AbortController();
    const { signal } = this.open;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.onClose(), { signal });
    addEventListener("hashchange", () => this.onClose(), { signal });
  }

  /** A file that was still being read may replace the experiment under an open report. */
  protected override willUpdate(): void {
    if (this.described === this.lab.info) return;
    [this.described, this.scenes] = [this.lab.info, []];
    readScenes(this.lab).then(
      (scenes) => (this.scenes = scenes),
      (error: Error) => {
        this.onClose();
        this.lab.fail(error);
      },
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((s) => s !== onlyTheReport);
    this.open?.abort();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("button")?.focus();
  }

  override render(): TemplateResult | typeof nothing {
    const { lab, language } = this;
    const { info, catalog, status } = lab;
    if (!info || !catalog) return nothing;
    const t = texts[language];
    const { stops, restored } = playgroundTexts[language];
    const state = this.run.value?.state;
    const kept = state?.restored ? restored(state.bestEpoch ?? 0) : "";
    const date = new Date().toLocaleDateString(LANGUAGE_TAGS[language], { dateStyle: "long" });
    return html`<main lang=${LANGUAGE_TAGS[language]}>
      <div class="row">
        <h1>${t.title}</h1>
        ${button(lab, { id: "report.print", label: t.print, look: "primary", onClick: () => print() })}
        ${button(lab, { id: "report.close", label: t.close, icon: icons.close, onClick: this.onClose })}
      </div>
      <p class="note">${date} · ${t.footer(catalog.engine)}</p>
      <div class="plots">
        ${info.inputCount <= 2 ? html`<bp-result still></bp-result>` : nothing}
        <bp-error-curve still></bp-error-curve>
      </div>
      ${status.stop ? html`<p>${stops[status.stop]}${kept}</p>` : nothing}
      <h2>${t.settings}</h2>
      ${settingsList(lab, info)} ${this.scenes.map(resultsOf)}
    </main>`;
  }
}
