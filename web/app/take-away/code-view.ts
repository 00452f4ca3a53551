import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import {
  type ExportLanguage,
  exportLanguages,
  type SourceFile,
  sourceFile,
} from "../../lib/export";
import type { Model } from "../../lib/run/types";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { copyText } from "../ui/clipboard";
import { download } from "../ui/download";
import { icons } from "../ui/icons";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { texts } from "./texts";

const chosenLanguage: Slice<ExportLanguage> = { initial: "matlab" };
const PREVIEW_LENGTH = 20_000;

/** The prediction function of `model`, or else of the lab's network. */
@customElement("bp-code-view")
export class CodeView extends LabView {
  static override styles = [
    baseStyles,
    stack(0.5),
    css`
      [role="group"] {
        margin-inline-end: auto;
      }
      pre {
        height: 22em;
        margin: 0;
        padding: 0.8em 1em;
        overflow: auto;
        border-radius: 0.6em;
        background: var(--bp-background);
        font:
          0.9em / 1.45 ui-monospace,
          Consolas,
          "DejaVu Sans Mono",
          monospace;
      }
    `,
  ];

  @property({ attribute: false }) model?: Model;
  @state() private copying: "copied" | "copyFailed" | null = null;
  private readonly run = new Watch(this, () =>
    this.model || this.lab.playing ? undefined : { model: ask("model") },
  );

  override render(): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const language = lab.get(chosenLanguage);
    const model = this.model ?? this.run.value?.model;
    const waiting = lab.playing ? t.training : "";
    const untrained = !this.model && lab.status.epoch === 0 && !lab.playing;
    const copied = this.copying === "copied";
    return html`<div class="row">
        <div class="row" role="group" aria-label=${t.language}>
          ${exportLanguages.map(({ name, title }) =>
            button(lab, {
              id: `export.${name}`,
              label: title,
              look: "chip",
              pressed: name === language,
              onClick: () => lab.set(chosenLanguage, name),
            }),
          )}
        </div>
        ${button(lab, {
          id: "export.copy",
          label: copied ? t.copied : t.copy,
          icon: copied ? icons.check : undefined,
          onClick: () => this.copy(),
        })}
        ${button(lab, {
          id: "export.download",
          label: t.download,
          icon: icons.download,
          onClick: () => this.source().then(({ name, code }) => download(name, code)),
        })}
      </div>
      <pre
        tabindex="0"
        role="region"
        aria-label=${t.code}
        .textContent=${guard([model, language, t, waiting], () =>
          model ? this.preview(model, language) : waiting,
        )}
      ></pre>
      <p class="note" role="status">
        ${this.copying === "copyFailed" ? t.copyFailed : untrained ? t.untrained : t.codeNote}
      </p>`;
  }

  private preview(model: Model, language: ExportLanguage): string {
    const { code } = sourceFile(model, language);
    if (code.length <= PREVIEW_LENGTH) return code;
    return `${code.slice(0, PREVIEW_LENGTH)}\n${texts[this.language].shortened}`;
  }

  private async source(): Promise<SourceFile> {
    const model = this.model ?? (await this.lab.read(ask("model")));
    return sourceFile(model, this.lab.get(chosenLanguage));
  }

  private async copy(): Promise<void> {
    const copied = await this.source().then(
      ({ code }) => copyText(code),
      () => false,
    );
    this.copying = copied ? "copied" : "copyFailed";
    if (copied) setTimeout(() => (this.copying = null), 2000);
  }
}
