/** Bits of markup that the classroom's views share. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describeGoal, describeValue } from "../../lib/classroom/goal-texts";
import type { GoalResult } from "../../lib/classroom/goals";
import { sheetTexts } from "../../lib/classroom/sheet-texts";
import { linkLimits } from "../../lib/link";
import { copyText } from "../ui/clipboard";
import { chooseFiles, fileInput } from "../ui/file-input";
import { icon, icons } from "../ui/icons";
import type { Language } from "../ui/texts";
import { texts } from "./texts";

export function tick(met: boolean, language: Language): TemplateResult {
  const t = sheetTexts[language];
  return html`<span class=${met ? "good" : "bad"} role="img" aria-label=${met ? t.met : t.missed}
    >${icon(met ? icons.check : icons.close)}</span
  >`;
}

export function goalList(results: GoalResult[], language: Language): TemplateResult {
  return html`<ul class="goals">
    ${results.map(
      (result) =>
        html`<li>
          ${tick(result.met, language)}
          <span>${describeGoal(result.goal, language)}</span>
          <b>${describeValue(result, language)}</b>
        </li>`,
    )}
  </ul>`;
}

export interface TextField {
  label: unknown;
  value: string;
  most?: number;
  /** More than one makes it a text area. */
  rows?: number;
  onInput: (value: string) => unknown;
}

export function textField({ label, value, most = 1e9, rows, onInput }: TextField): TemplateResult {
  const typed = (event: Event): unknown => onInput((event.target as HTMLInputElement).value);
  return html`<label class="field">
    <span>${label}</span>
    ${
      rows
        ? html`<textarea
            rows=${rows}
            maxlength=${most}
            .value=${live(value)}
            @input=${typed}
          ></textarea>`
        : html`<input type="text" maxlength=${most} .value=${live(value)} @input=${typed} />`
    }
  </label>`;
}

/** A button that opens the system's file chooser. */
export function filePicker(
  label: string,
  onPick: (files: File[]) => unknown,
  { multiple = false, look = "" } = {},
): TemplateResult {
  return html`<button class=${look} @click=${chooseFiles}>${label}</button>
    ${fileInput(onPick, { multiple })}`;
}

/** Text for the clipboard. Where that is denied, the user can still copy it from the field. */
export interface Copied {
  text: string;
  onClipboard: boolean;
}

export async function copy(text: string): Promise<Copied> {
  return { text, onClipboard: await copyText(text) };
}

export function copiedField({ text, onClipboard }: Copied, language: Language): TemplateResult {
  const t = texts[language];
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
  return html`<label class="field">
      <span class="note" role="status">${onClipboard ? t.copied : t.copyByHand}</span>
      <input class="copied" type="text" readonly .value=${text} @focus=${selectAll} />
    </label>
    ${text.length > linkLimits.safeLength ? html`<p class="caution">${t.long}</p>` : nothing}`;
}
