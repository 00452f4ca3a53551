/** Chooses the method, the loss and the parameters. */
import * as v from "valibot";
import type { EngineCatalog, Limits, MethodInfo } from "../catalog-types";
import { check, defined } from "./check";
import type { LoadedData } from "./data";
import { named } from "./error";
import { chooseParameters, defaultsOf, ignored } from "./parameters";
import type { Loss, Notice, Settings, Training, TrainingParameters } from "./types";

export interface ResolvedTraining {
  settings: Settings["training"];
  method: MethodInfo;
  parameters: TrainingParameters;
  notices: Notice[];
}

export interface TrainingContext {
  data: LoadedData;
  weights: number;
  outputActivation: string;
}

export function resolveTraining(
  own: Training | undefined,
  preset: Training | undefined,
  { data, weights, outputActivation }: TrainingContext,
  catalog: EngineCatalog,
): ResolvedTraining {
  const isLabels = data.task === "labels";
  const givesProbabilities = ["softmax", "logsig"].includes(outputActivation);
  const quickEnough = suitsLeastSquares(weights, data.targets.values.length, catalog.limits);
  const {
    method: name = !isLabels && quickEnough ? "trainlm" : "trainscg",
    loss: wantedLoss = isLabels && givesProbabilities ? "crossentropy" : "mse",
    precision: wantedPrecision = "double",
    ...given
  } = { ...preset, ...defined(own) };

  const method = named(catalog.methods, name, "training.method");
  const chosen = chooseParameters(given, method, catalog.methods, "training");
  // What a preset sets for its own method is no mistake of the user's.
  const notices = chosen.notices.filter(({ subject }) => own?.[subject] !== undefined);

  let loss = check(v.picklist(catalog.losses), wantedLoss, "training.loss") as Loss;
  if (method.leastSquares && loss === "crossentropy") {
    loss = "mse";
    const message = `${name} needs a squared loss, so the loss is mse in place of crossentropy.`;
    notices.push({ code: "loss-changed", subject: name, message });
  }
  let precision = check(v.picklist(["double", "single"]), wantedPrecision, "training.precision");
  if (precision === "single" && !method.singlePrecision) {
    precision = "double";
    notices.push(ignored("precision", method));
  }

  const parameters = { ...defaultsOf(method), ...chosen.values };
  return {
    settings: { method: name, loss, precision, ...parameters },
    method,
    parameters,
    notices,
  };
}

/** Whether a trainlm epoch takes no more than a few seconds. */
function suitsLeastSquares(weights: number, terms: number, limits: Limits): boolean {
  const order = Math.min(weights, terms);
  const work = order * order * Math.max(weights, terms);
  return order <= 1000 && work <= 1e10 && order * weights <= limits.systemOrder ** 2;
}
