import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { type Entry, retry, show } from "../ui/registry";
import { defineTexts } from "../ui/texts";
import type { RunInfo } from "../worker/protocol";

const texts = defineTexts({ en: { edit: "Edit points" }, zh: { edit: "编辑样本点" } });
const PENCIL = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";

/** A number is the index of the kind of point to add. */
export type Tool = number | "move" | "erase";
/** Null while points are not being edited. */
export const pointTool: Slice<Tool | null> = { initial: null };

const editor: Entry = {
  load: () => Promise.all([import("./toolbar"), import("./editor")]),
  render: () =>
    html`<bp-point-toolbar></bp-point-toolbar><bp-point-editor slot="overlay"></bp-point-editor>`,
};

/** Whether a place on the result plot, with a class or a level, says all about a sample. */
function isDrawable({ settings, problem, inputCount }: RunInfo): boolean {
  if ("table" in settings.data) return false;
  if (problem.task !== "regression") return inputCount === 2;
  return inputCount <= 2 && problem.outputNames.length === 1;
}

/** For the result's `<bp-plot>`: the pencil, and once it is pressed, the tools. */
export function pointEditing(lab: Lab, info: RunInfo): TemplateResult | typeof nothing {
  const id = "data.points";
  if (!isDrawable(info) || lab.isHidden(id)) return nothing;
  const editing = lab.get(pointTool) !== null && !lab.isLocked(id);
  const onClick = (): void => {
    retry(editor);
    lab.set(pointTool, editing ? null : 0);
  };
  const label = texts[lab.presentation.language].edit;
  const look = { icon: PENCIL, iconOnly: true, look: editing ? "small" : "quiet small" };
  return html`<div slot="title">
      ${button(lab, { id, label, ...look, pressed: editing, onClick })}
    </div>
    ${editing ? show(lab, editor) : nothing}`;
}
