import type { Engine } from "../../../lib/engine/engine";
import { parseModel } from "../../../lib/model/model-file";
import { createPredictor, type Predictor } from "../../../lib/model/predictor";
import type { Model } from "../../../lib/run/types";
import type { Job } from "./job";

type Question = { model: Model; rows: number[][] };

function using<T>(engine: Engine, model: Model, ask: (predictor: Predictor) => T): T {
  const predictor = createPredictor(engine, model);
  try {
    return ask(predictor);
  } finally {
    predictor.dispose();
  }
}

export const checkModel: Job<unknown, Model> = (engine, document) =>
  using(engine, parseModel(document), (predictor) => predictor.model());

export const predictWithModel: Job<Question, number[][]> = (engine, { model, rows }) =>
  using(engine, model, (predictor) => predictor.predict(rows));

export const classifyWithModel: Job<Question, string[]> = (engine, { model, rows }) =>
  using(engine, model, (predictor) => predictor.classify(rows));
