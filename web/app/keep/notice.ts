import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Experiment } from "../../lib/experiment/types";
import { explain } from "../faults/explain";
import { Banner } from "../shell/banner";
import type { Slice } from "../state/store";
import { button, type ButtonOptions } from "../ui/button";
import { icons } from "../ui/icons";
import { LabView } from "../ui/view";
import { downloadExperiment } from "./files";
import { texts } from "./texts";

export type LinkNotice =
  | { kind: "unreadable"; error: Error }
  | { kind: "elsewhere" }
  | { kind: "heavy"; open: () => unknown };

export const linkNotice: Slice<LinkNotice | null> = { initial: null };
/** Work that storage refused, until the user has saved it or dismissed the warning. */
export const unkeptWork: Slice<Experiment | null> = { initial: null };

/** Why a link did not open, or why work cannot be kept. */
@customElement("bp-keep-notice")
export class KeepNotice extends LabView {
  static override styles = [
    Banner.styles,
    css`
      .card p {
        min-width: min(16em, 80%);
      }
    `,
  ];

  override render(): TemplateResult {
    const [link, unkept] = [this.lab.get(linkNotice), this.lab.get(unkeptWork)];
    return html`${link && this.aboutLink(link)} ${unkept && this.aboutStorage(unkept)}`;
  }

  private aboutLink(notice: LinkNotice): TemplateResult {
    const t = texts[this.language];
    if (notice.kind === "elsewhere") return this.line(linkNotice, t.elsewhere);
    if (notice.kind === "heavy") {
      return this.line(linkNotice, t.heavy, { label: t.openAnyway, onClick: notice.open });
    }
    return this.line(linkNotice, `${t.unreadable} ${explain(notice.error, this.language)}`);
  }

  private aboutStorage(unkept: Experiment): TemplateResult {
    const t = texts[this.language];
    const onClick = (): void => {
      const { experiment } = this.lab;
      downloadExperiment(experiment.data === unkept.data ? experiment : unkept);
      this.lab.set(unkeptWork, null);
    };
    return this.line(unkeptWork, t.notKept, { label: t.save, onClick });
  }

  private line(
    slice: Slice<unknown>,
    text: string,
    action?: Pick<ButtonOptions, "label" | "onClick">,
  ): TemplateResult {
    const { lab } = this;
    const dismiss = { id: "dismiss", label: texts[this.language].dismiss, icon: icons.close };
    return html`<div class="card row" role="alert">
      <p>${text}</p>
      ${action && button(lab, { id: "keep.action", look: "primary", ...action })}
      ${button(lab, { ...dismiss, iconOnly: true, look: "quiet", onClick: () => lab.set(slice, null) })}
    </div>`;
  }
}
