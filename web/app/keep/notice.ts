import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Experiment } from "../../lib/experiment/types";
import { Banner } from "../shell/banner";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { LabView } from "../ui/view";
import { downloadExperiment, explainSaved } from "./files";
import { texts } from "./texts";

export type KeepNotice =
  | { kind: "unreadable"; error: Error }
  | { kind: "elsewhere" }
  | { kind: "heavy"; open: () => unknown }
  | { kind: "not-kept"; experiment: Experiment };

export const keepNotice: Slice<KeepNotice | null> = { initial: null };

/** Why a link did not open, or why work cannot be kept. */
@customElement("bp-keep-notice")
export class KeepNoticeView extends LabView {
  static override styles = Banner.styles;

  override render(): TemplateResult | typeof nothing {
    const { lab } = this;
    const notice = lab.get(keepNotice);
    if (!notice) return nothing;
    const [text, action] = this.content(notice);
    const dismiss = { id: "dismiss", label: texts[this.language].dismiss, icon: icons.close };
    return html`<div class="card row" role="alert">
      <p>${text}</p>
      ${action && button(lab, { id: "keep.action", look: "primary", ...action })}
      ${button(lab, { ...dismiss, iconOnly: true, look: "quiet", onClick: () => this.dismiss() })}
    </div>`;
  }

  private dismiss(): void {
    this.lab.set(keepNotice, null);
  }

  private content(notice: KeepNotice): [string, { label: string; onClick(): unknown }?] {
    const t = texts[this.language];
    if (notice.kind === "elsewhere") return [t.elsewhere];
    if (notice.kind === "heavy") return [t.heavy, { label: t.openAnyway, onClick: notice.open }];
    if (notice.kind === "unreadable") {
      return [`${t.unreadable} ${explainSaved(notice.error, this.language)}`];
    }
    const save = (): void => {
      const { experiment } = this.lab;
      downloadExperiment(
        experiment.data === notice.experiment.data ? experiment : notice.experiment,
      );
      this.dismiss();
    };
    return [t.notKept, { label: t.save, onClick: save }];
  }
}
