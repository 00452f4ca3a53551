import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Split } from "../../lib/experiment/types";
import type { TableInput } from "../../lib/table/types";
import { fileNames } from "../keep/file-names";
import { plainName } from "../names/names";
import { SettingsGroup } from "../settings/group";
import { texts as settingsTexts } from "../settings/texts";
import { asPercent, formatCount } from "../ui/format";
import type { RunInfo } from "../worker/protocol";
import { type Choices, choose, tryChoices } from "./state";
import "./table-input";
import { texts } from "./texts";

type Way = "random" | "end" | "file";
const USUAL_SHARE = 0.15;

/** Where the test and validation rows come from. */
@customElement("bp-split-group")
export class SplitGroup extends SettingsGroup {
  @property({ attribute: false }) choices!: Choices;
  /** True between choosing a second file as the way, and opening one. */
  @state() private awaitsFile = false;

  protected fields({ settings, partRows }: RunInfo): TemplateResult {
    const { choices, language } = this;
    const t = texts[language];
    const way = choices.test || this.awaitsFile ? "file" : settings.split.from;
    const ways = (["random", "end", "file"] as const).map((value) => ({
      value,
      label: value === "random" && choices.task === "classification" ? t.byClass : t.ways[value],
      // Shuffled windows would let a series' future into its training rows.
      disabled: value === "random" && choices.task === "series",
    }));
    const counts = Object.entries(partRows).map(
      ([part, rows]) => `${plainName("part", part, language)} ${formatCount(rows)}`,
    );
    return html`<h2>${t.split}</h2>
      <bp-select
        unlabelled
        label=${t.testRows}
        .choices=${ways}
        .value=${way}
        .onCommit=${(next: Way) => this.setWay(next)}
      ></bp-select>
      ${way === "file" ? this.testFile() : nothing}
      <div class="pairs">
        ${this.share("validation")} ${way === "file" ? nothing : this.share("test")}
      </div>
      <p class="note">${counts.join(" · ")}</p>`;
  }

  /** As the user set it: the settings hold lists of rows once there is a second file. */
  private get split(): Split {
    const { experiment, info } = this.lab;
    if (!this.choices.test) return info!.settings.split;
    return { validation: USUAL_SHARE, ...experiment.split, test: undefined };
  }

  private async setWay(way: Way): Promise<void> {
    const { lab, choices } = this;
    this.awaitsFile = way === "file";
    if (way === "file") return;
    if (choices.test) await choose(lab, { ...choices, test: undefined });
    await lab.edit(({ split }) => ({ split: { ...split, from: way } }));
  }

  private testFile(): TemplateResult {
    const { lab, choices } = this;
    const name = choices.test && fileNames.get(choices.test);
    const onOpen = async (test: TableInput): Promise<void> => {
      await tryChoices(lab, { ...choices, test });
      this.awaitsFile = false;
    };
    return html`<bp-table-input label=${texts[this.language].testFile} .onOpen=${onOpen}>
      <span class="note">${name}</span>
    </bp-table-input>`;
  }

  private share(part: "validation" | "test"): TemplateResult {
    const { language, split } = this;
    const t = settingsTexts[language];
    const held = split[part];
    return html`<bp-number
      data-control="data.split.${part}"
      label=${t.share(plainName("part", part, language))}
      .limits=${{ min: 0, max: 95 }}
      .value=${typeof held === "number" ? asPercent(held) : NaN}
      .onCommit=${(percent: number) => this.lab.edit({ split: { ...split, [part]: percent / 100 } })}
    ></bp-number>`;
  }
}
