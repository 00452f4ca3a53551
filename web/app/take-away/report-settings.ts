import { html, type TemplateResult } from "lit";
import { pairedName, plainName } from "../names/names";
import type { Lab } from "../state/lab";
import { formatCount, formatNumber } from "../ui/format";
import type { RunInfo } from "../worker/protocol";
import { texts } from "./report-texts";

export function settingsList(lab: Lab, { settings, problem }: RunInfo): TemplateResult {
  const { language } = lab.presentation;
  const t = texts[language];
  const { data, preset = "", changes = [] } = lab.experiment;
  const { network, training, features } = settings;
  const parameters = Object.entries(training).filter(
    ([name, value]) =>
      name !== "method" &&
      name !== "loss" &&
      (typeof value !== "number" || value < Number.MAX_VALUE),
  );
  const source = !data
    ? plainName("preset", preset, language)
    : "name" in data
      ? plainName("dataSet", data.name, language)
      : t.ownData;
  const entries = [
    [t.data, source],
    [t.inputs, [...problem.inputNames, ...features].join(", ")],
    [problem.task === "labels" ? t.classes : t.outputs, problem.outputNames.join(", ")],
    [t.scale, pairedName("scale", settings.scale, language)],
    [t.network, problem.sizes.join("-")],
    [
      t.activations,
      network.activations.map((name) => pairedName("activation", name, language)).join(", "),
    ],
    [t.init, network.weights ? t.givenWeights : plainName("init", network.init, language)],
    [t.seed, String(settings.seed)],
    [t.method, pairedName("method", training.method, language)],
    [t.loss, pairedName("loss", training.loss, language)],
    [
      t.parameters,
      parameters
        .map(
          ([name, value]) =>
            `${name}\u00a0=\u00a0${typeof value === "number" ? formatNumber(value, 10) : value}`,
        )
        .join(", "),
    ],
    ...(changes.length > 0 ? [[t.changes, formatCount(changes.length)]] : []),
    [t.epochs, formatCount(lab.status.epoch)],
  ];
  return html`<dl>
    ${entries.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}
