import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { pairedName, plainName } from "../names/names";
import { button } from "../ui/button";
import "../ui/chips";
import "../ui/fields";
import { formatCount } from "../ui/format";
import { icons } from "../ui/icons";
import { stack } from "../ui/layout";
import { baseStyles } from "../ui/styles";
import { readTypedNumber } from "../ui/typed-number";
import { LabView } from "../ui/view";
import { type CompareChoices, compareChoices, type Subject, SUBJECTS } from "./plan";
import { lastRace, Race } from "./race";
import { texts } from "./texts";

const MOST_VALUES = 20;
const MOST_SEEDS = 100;

/** What to race, and the button that starts or cancels it. */
@customElement("bp-compare-form")
export class CompareForm extends LabView {
  static override styles = [
    baseStyles,
    stack(0.7),
    css`
      .row {
        align-items: end;
      }
      bp-select {
        flex: 0 1 12em;
      }
      bp-number {
        flex: 0 1 6.5em;
      }
      label {
        display: grid;
        max-width: 33em;
      }
      [role="alert"] {
        color: var(--bp-red);
      }
      button.primary {
        min-width: 7.5em;
      }
      bp-chips > button {
        min-height: 2em;
        color: var(--bp-accent);
      }
    `,
  ];

  /** The list of numbers as it was typed, and what is wrong with it. */
  @state() private typed?: string;
  @state() private complaint?: string;

  private get choices(): CompareChoices {
    return this.lab.get(compareChoices);
  }

  override render(): TemplateResult | typeof nothing {
    const { lab, language } = this;
    const { training } = lab;
    if (!training) return nothing;
    const t = texts[language];
    const { subject, seeds, goal = training.goal, epochs = training.epochs } = this.choices;
    const number = (
      key: keyof CompareChoices,
      label: string,
      value: unknown,
      limits: object,
    ): TemplateResult =>
      html`<bp-number
        data-control="tool.compare.${key}"
        label=${label}
        .limits=${limits}
        .value=${value}
        .onCommit=${(typed: number) => this.choose({ [key]: typed })}
      ></bp-number>`;
    const obstacle = this.obstacle();
    return html`<div class="row">
        <bp-select
          data-control="tool.compare.subject"
          label=${t.subject}
          .choices=${Object.keys(SUBJECTS).map((value) => ({ value, label: t.subjects[value as Subject] }))}
          .value=${subject}
          .onCommit=${(subject: Subject) => this.choose({ subject })}
        ></bp-select>
        ${number("seeds", t.seeds, seeds, { min: 1, max: MOST_SEEDS, whole: true })}
        ${number("goal", plainName("parameter", "goal", language), goal, { min: 0 })}
        ${number("epochs", plainName("parameter", "epochs", language), epochs, { min: 1, max: 1e7, whole: true })}
        ${this.starter(obstacle !== undefined)}<slot></slot>
      </div>
      ${subject === "method" || subject === "activation" ? this.chips(subject) : this.list(subject)}
      ${obstacle ? html`<p class="note" role="alert">${obstacle}</p>` : nothing}`;
  }

  private obstacle(): string | undefined {
    const t = texts[this.language];
    const { subject, values } = this.choices;
    const { method, lr } = this.lab.training!;
    if (subject === "rate" && lr === undefined) return t.noRate(method);
    return this.complaint ?? (values[subject].length === 0 ? t.noEntrants : undefined);
  }

  /** One button that changes its job, so that the keyboard's focus stays on it. */
  private starter(blocked: boolean): unknown {
    const { lab } = this;
    const t = texts[this.language];
    const race = lab.get(lastRace);
    const job = race?.running
      ? { label: t.cancel, icon: icons.stop, onClick: () => race.cancel() }
      : {
          label: t.start,
          icon: icons.play,
          disabled: blocked,
          onClick: () => lab.set(lastRace, new Race(lab)),
        };
    return button(lab, { id: "tool.compare.start", look: "primary", ...job });
  }

  private chips(subject: "method" | "activation"): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const { methods, activations } = lab.catalog!;
    // Softmax couples a layer's neurons, which suits only an output.
    const all = (subject === "method" ? methods : activations)
      .map(({ name }) => name)
      .filter((name) => name !== "softmax");
    const chosen = this.choices.values[subject];
    const full = chosen.length === all.length;
    return html`<bp-chips
      data-control="tool.compare.values"
      label=${t.subjects[subject]}
      .choices=${all.map((value) => ({ value, label: pairedName(subject, value, language) }))}
      .value=${chosen}
      .onCommit=${(values: string[]) => this.enter(values)}
    >
      ${button(lab, { id: "tool.compare.all", label: full ? t.none : t.all, look: "quiet", onClick: () => this.enter(full ? [] : all) })}
    </bp-chips>`;
  }

  private list(subject: "rate" | "size"): TemplateResult {
    return html`<label data-control="tool.compare.values">
      <span class="note">${texts[this.language].lists[subject]}</span>
      <input
        type="text"
        autocomplete="off"
        aria-invalid=${this.complaint !== undefined}
        .value=${this.typed ?? this.choices.values[subject].join(", ")}
        @input=${(event: Event) => this.read(subject, (event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private read(subject: "rate" | "size", typed: string): void {
    const t = texts[this.language];
    const most = this.lab.catalog!.limits.neurons;
    const limits =
      subject === "rate" ? { min: Number.MIN_VALUE } : { min: 1, max: most, whole: true };
    const values = new Set<string>();
    let complaint: string | undefined;
    for (const word of typed.match(/[^\s,;，；、[\]]+/g) ?? []) {
      const read = readTypedNumber(word, limits);
      if ("value" in read) values.add(String(read.value));
      else complaint ??= subject === "rate" ? t.badRate(word) : t.badSize(word, formatCount(most));
    }
    this.enter([...values]);
    this.typed = typed;
    this.complaint = values.size > MOST_VALUES ? t.tooMany(MOST_VALUES) : complaint;
  }

  private enter(chosen: string[]): void {
    const { subject, values } = this.choices;
    this.choose({ values: { ...values, [subject]: chosen } });
  }

  private choose(change: Partial<CompareChoices>): void {
    if (change.subject) this.typed = this.complaint = undefined;
    this.lab.set(compareChoices, { ...this.choices, ...change });
  }
}
