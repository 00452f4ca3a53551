import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Scale, Settings } from "../../lib/experiment/types";
import { plainName } from "../names/names";
import { asPercent, formatCount } from "../ui/format";
import { show } from "../ui/registry";
import { Watch } from "../ui/watch";
import { ask, type RunInfo } from "../worker/protocol";
import { dataSlot, foldedDataSlot } from "./data-slot";
import { SettingsGroup } from "./group";
import { texts } from "./texts";

const SCALES: Scale[] = ["minmax", "premnmx", "standard", "none"];

@customElement("bp-data-group")
export class DataGroup extends SettingsGroup {
  // Only edited points make the count differ from that of epoch 0.
  private readonly edited = new Watch(this, () =>
    this.lab.experiment.changes?.some((change) => "points" in change)
      ? { metrics: ask("metrics") }
      : undefined,
  );

  private countRows(): number | undefined {
    const metrics = this.edited.value?.metrics;
    return metrics && Object.values(metrics).reduce((sum, part) => sum + (part?.rows ?? 0), 0);
  }

  protected fields({ settings, rows }: RunInfo): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const { preset = "", data } = lab.experiment;
    const caption = data ? undefined : t.captions[preset];
    return html`<div class="line">
        <h2>${t.data}</h2>
        <span class="note">${t.samples(formatCount(this.countRows() ?? rows))}</span>
      </div>
      ${dataSlot.map((entry) => show(lab, entry))}
      ${caption ? html`<p class="note">${caption}</p>` : nothing}
      ${this.folded(
        ["data.scale", "data.split"],
        html`${foldedDataSlot.map((entry) => html`<div class="wide">${show(lab, entry)}</div>`)}
          <bp-select
            data-control="data.scale"
            label=${t.scale}
            .choices=${SCALES.map((value) => ({ value, label: plainName("scale", value, language) }))}
            .value=${settings.scale}
            .onCommit=${(scale: Scale) => lab.edit({ scale })}
          ></bp-select>
          ${this.share("validation", settings)} ${this.share("test", settings)}`,
      )}`;
  }

  private share(part: "validation" | "test", { split }: Settings): TemplateResult {
    const t = texts[this.language];
    const held = split[part];
    const listed = Array.isArray(held);
    return html`<bp-number
      data-control="data.split.${part}"
      label=${t.share(plainName("part", part, this.language))}
      .limits=${{ min: 0, max: 95 }}
      .blank=${listed ? { value: -1, label: t.listed } : undefined}
      .value=${listed ? -1 : asPercent(held)}
      .onCommit=${(percent: number) =>
        percent >= 0 && this.lab.edit({ split: { ...split, [part]: percent / 100 } })}
    ></bp-number>`;
  }
}
