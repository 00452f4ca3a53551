import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { EngineCatalog, MethodInfo, ParameterInfo } from "../../lib/catalog-types";
import type { Initializer, Loss, Settings } from "../../lib/experiment/types";
import "../cards/about";
import { type Kind, pairedName, plainName } from "../names/names";
import { allowsCrossEntropy } from "../state/patch";
import type { Choice } from "../ui/fields";
import type { RunInfo } from "../worker/protocol";
import { SettingsGroup } from "./group";
import { texts } from "./texts";

const EVERYDAY = ["lr", "mc", "epochs", "goal"];
/** Loosening one of these lets a stopped run carry on. */
const STOP_RULES = ["epochs", "goal", "min_grad", "time"];

@customElement("bp-training-group")
export class TrainingGroup extends SettingsGroup {
  protected fields({ settings }: RunInfo, catalog: EngineCatalog): TemplateResult {
    const { lab } = this;
    const t = texts[this.language];
    const method = catalog.methods.find(({ name }) => name === settings.training.method)!;
    const parameters = [...method.parameters, ...method.common];
    const everyday = parameters.filter(({ name }) => EVERYDAY.includes(name));
    const rare = parameters.filter(({ name }) => !EVERYDAY.includes(name));
    const rareIds = ["loss", ...rare.map(({ name }) => name)].map((name) => `training.${name}`);
    return html`<div class="row">
        <h2>${t.training}</h2>
        ${lab.isHidden("training.method") ? nothing : html`<bp-about topic="method" name=${method.name}></bp-about>`}
      </div>
      <bp-select
        unlabelled
        data-control="training.method"
        label=${t.method}
        .choices=${catalog.methods.map(({ name }) => this.choice("method", name))}
        .value=${method.name}
        .onCommit=${(name: string) => lab.edit({ training: { method: name } })}
      ></bp-select>
      <div class="pairs">${everyday.map((parameter) => this.parameter(parameter))}</div>
      ${this.folded(
        [...rareIds, "network.init", "network.seed"],
        html`${this.loss(settings, method, catalog)} ${this.start(settings, catalog)}
        ${rare.map((parameter) => this.parameter(parameter))}
        ${method.singlePrecision ? this.precision(settings) : nothing}`,
      )}`;
  }

  private choice(kind: Kind, value: string): Choice {
    return { value, label: pairedName(kind, value, this.language) };
  }

  private loss(settings: Settings, method: MethodInfo, catalog: EngineCatalog): TemplateResult {
    const entropy = !method.leastSquares && allowsCrossEntropy(settings.network.activations);
    return html`<bp-select
      data-control="training.loss"
      label=${texts[this.language].loss}
      .choices=${catalog.losses.map((name) => ({
        ...this.choice("loss", name),
        disabled: name === "crossentropy" && !entropy,
      }))}
      .value=${settings.training.loss}
      .onCommit=${(loss: Loss) => this.lab.edit({ training: { loss } })}
    ></bp-select>`;
  }

  private start({ network, seed }: Settings, { initializers }: EngineCatalog): TemplateResult {
    const { lab, language } = this;
    const t = texts[language];
    const choices = initializers.map((value) => ({
      value,
      label: plainName("init", value, language),
    }));
    return html`<bp-select
        data-control="network.init"
        label=${t.init}
        .choices=${network.weights ? [{ value: "", label: t.given }, ...choices] : choices}
        .value=${network.weights ? "" : network.init}
        .onCommit=${(init: Initializer) => lab.edit({ network: { init, weights: undefined } })}
      ></bp-select>
      <bp-number
        data-control="network.seed.number"
        label=${t.seed}
        .limits=${{ min: 0, whole: true }}
        .value=${seed}
        .onCommit=${(value: number) => lab.edit({ seed: value })}
      ></bp-number>`;
  }

  private precision({ training }: Settings): TemplateResult {
    return html`<bp-check
      data-control="training.precision"
      label=${texts[this.language].precision}
      .value=${training.precision === "single"}
      .onCommit=${(single: boolean) =>
        this.lab.edit({ training: { precision: single ? "single" : "double" } })}
    ></bp-check>`;
  }

  private parameter({ name, kind, min, max }: ParameterInfo): TemplateResult {
    const t = texts[this.language];
    const label = pairedName("parameter", name, this.language);
    const value = this.lab.training?.[name];
    const commit = (chosen: number | boolean): Promise<void> => this.setParameter(name, chosen);
    if (kind === "flag") {
      return html`<bp-check
        data-control="training.${name}"
        label=${label}
        .value=${Boolean(value)}
        .onCommit=${commit}
      ></bp-check>`;
    }
    const blanks: Record<string, unknown> = {
      batch: { value: 0, label: t.allRows },
      time: { value: Infinity, label: t.noLimit },
    };
    return html`<bp-number
      data-control="training.${name}"
      label=${label}
      .limits=${{ min, max, whole: kind === "whole" }}
      .blank=${blanks[name]}
      .value=${value}
      .onCommit=${commit}
    ></bp-number>`;
  }

  /** A run that is under way takes the new value as it goes; any other starts over with it. */
  private setParameter(name: string, value: number | boolean): Promise<void> {
    const { lab } = this;
    const { epoch, stop } = lab.status;
    const training = { [name]: value };
    const underWay = epoch > 0 && (!stop || (STOP_RULES.includes(name) && stop === name));
    return underWay ? lab.change({ training }) : lab.edit({ training });
  }
}
