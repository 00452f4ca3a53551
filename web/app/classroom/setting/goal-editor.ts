import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classroomLimits } from "../../../lib/classroom/documents";
import { isShare, measureName, stopName } from "../../../lib/classroom/goal-texts";
import { goalStops, measured, measures } from "../../../lib/classroom/goals";
import type { BoundGoal, Goal, Measure, StopGoal } from "../../../lib/classroom/goals";
import { replaced } from "../../state/replaced";
import "../../ui/fields";
import { icon, icons } from "../../ui/icons";
import { baseStyles } from "../../ui/styles";
import { LabView } from "../../ui/view";
import { Watch } from "../../ui/watch";
import { ask } from "../../worker/protocol";
import { classroomStyles } from "../styles";
import { texts } from "./texts";

/** What "Add a goal" offers, in order, where the experiment has it. */
const SUGGESTED: Measure[][] = [
  ["test.accuracy", "train.accuracy", "test.rmse", "train.rmse"],
  ["neurons"],
  ["epochs"],
];

function usualGoal(measure: Goal["measure"]): Goal {
  if (measure === "stop") return { measure, is: "goal" };
  if (/accuracy|r2/.test(measure)) return { measure, min: 0.95 };
  const counts: Record<string, number> = { neurons: 4, epochs: 200, layers: 1 };
  return { measure, max: counts[measure] ?? (measure.endsWith("wrong") ? 0 : 0.01) };
}

@customElement("bp-goal-editor")
export class GoalEditor extends LabView {
  static override styles = [
    baseStyles,
    classroomStyles,
    css`
      .goal {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 6.4em 4.4em auto;
        align-items: center;
        gap: 0.25em;
        font-size: 0.9em;
      }
      .wide {
        grid-column: span 2;
      }
      .add {
        justify-self: start;
      }
    `,
  ];

  @property({ attribute: false }) goals: Goal[] = [];
  onEdit: (goals: Goal[]) => unknown = () => undefined;
  private readonly run = new Watch(this, () => ({ metrics: ask("metrics") }));

  /** Whether this experiment has the figure at all. */
  private has(measure: Goal["measure"]): boolean {
    const { status, info } = this.lab;
    if (measure === "stop" || !this.run.value || !info) return true;
    return measured(measure, { status, sizes: info.problem.sizes, ...this.run.value }) !== null;
  }

  private add(): void {
    const group = SUGGESTED.find(
      (each) => !this.goals.some(({ measure }) => each.includes(measure as Measure)),
    );
    this.onEdit([...this.goals, usualGoal(group?.find((measure) => this.has(measure)) ?? "error")]);
  }

  override render(): TemplateResult {
    const t = texts[this.language];
    return html`<div class="stack tight">
      ${this.goals.map((goal, i) => this.goal(goal, i))}
      <button
        class="add"
        ?disabled=${this.goals.length >= classroomLimits.goals}
        @click=${this.add}
      >
        ${icon(icons.plus)}${t.addGoal}
      </button>
    </div>`;
  }

  private goal(goal: Goal, i: number): TemplateResult {
    const { language } = this;
    const t = texts[language];
    const replace = (next: Goal): unknown => this.onEdit(replaced(this.goals, i, next));
    const offered = [...measures, "stop" as const].filter((m) => m === goal.measure || this.has(m));
    return html`<div class="goal">
        <bp-select
          unlabelled
          label=${t.measure}
          .choices=${offered.map((value) => ({ value, label: measureName(value, language) }))}
          .value=${goal.measure}
          .onCommit=${(measure: Goal["measure"]) => replace(usualGoal(measure))}
        ></bp-select>
        ${goal.measure === "stop" ? this.reason(goal, replace) : this.bound(goal, replace)}
        <button
          class="quiet small square"
          aria-label=${t.removeGoal}
          @click=${() => this.onEdit(this.goals.filter((_, k) => k !== i))}
        >
          ${icon(icons.close)}
        </button>
      </div>
      ${
        this.has(goal.measure)
          ? nothing
          : html`<p class="caution">${t.noFigure(measureName(goal.measure, language))}</p>`
      }`;
  }

  private reason(goal: StopGoal, replace: (goal: Goal) => unknown): TemplateResult {
    return html`<bp-select
      unlabelled
      class="wide"
      label=${texts[this.language].value}
      .choices=${goalStops.map((value) => ({ value, label: stopName(value, this.language) }))}
      .value=${goal.is}
      .onCommit=${(is: StopGoal["is"]) => replace({ ...goal, is })}
    ></bp-select>`;
  }

  private bound(goal: BoundGoal, replace: (goal: Goal) => unknown): TemplateResult {
    const t = texts[this.language];
    const { measure } = goal;
    const side = goal.min === undefined ? "max" : "min";
    const percent = isShare(measure);
    // Through text, so that 57% is exactly the number 0.57.
    const times = (value: number, factor: number): number =>
      percent ? Number((value * factor).toPrecision(12)) : value;
    return html`<bp-select
        unlabelled
        label=${t.bound}
        .choices=${(["min", "max"] as const).map((value) => ({ value, label: t[value] }))}
        .value=${side}
        .onCommit=${(chosen: string) => replace({ measure, [chosen]: goal[side] })}
      ></bp-select>
      <bp-number
        unlabelled
        label=${t.value}
        .limits=${percent ? { min: 0, max: 100 } : {}}
        .value=${times(goal[side]!, 100)}
        .onCommit=${(value: number) => replace({ ...goal, [side]: times(value, 0.01) })}
      ></bp-number>`;
  }
}
