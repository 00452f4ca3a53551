import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { checkGoal, type Goal } from "../../lib/classroom/goals";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { goalList } from "./pieces";
import { classroomStyles } from "./styles";

/** Goals, checked against the lab's run as it trains. */
@customElement("bp-live-goals")
export class LiveGoals extends LabView {
  static override styles = [baseStyles, classroomStyles];

  @property({ attribute: false }) goals: Goal[] = [];
  /** Shown once every goal is met. */
  @property() whenMet = "";
  private readonly run = new Watch(this, () => ({
    status: ask("status"),
    metrics: ask("metrics"),
  }));

  override render(): TemplateResult {
    const [answers, sizes] = [this.run.value, this.lab.info?.problem.sizes];
    const results = this.goals.map((goal) =>
      answers && sizes ? checkGoal(goal, { ...answers, sizes }) : { goal, value: null, met: false },
    );
    const met = results.every((result) => result.met);
    return html`<div class="stack tight">
      ${goalList(results, this.language)}
      <p class="note" role="status">${met ? this.whenMet : "\u00a0"}</p>
    </div>`;
  }
}
