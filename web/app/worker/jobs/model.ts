import { parseModel } from "../../../lib/model/model-file";
import { createPredictor } from "../../../lib/model/predictor";
import type { Model } from "../../../lib/run/types";
import type { Job } from "./job";

export const checkModel: Job<unknown, Model> = (engine, document) => {
  const model = parseModel(document);
  createPredictor(engine, model).dispose();
  return model;
};

export interface Predictions {
  outputs: number[][];
  /** Null for regression. */
  classes: string[] | null;
}

export const predictWithModel: Job<{ model: Model; rows: number[][] }, Predictions> = (
  engine,
  { model, rows },
) => {
  const predictor = createPredictor(engine, model);
  try {
    const classes = model.task === "regression" ? null : predictor.classify(rows);
    return { outputs: predictor.predict(rows), classes };
  } finally {
    predictor.dispose();
  }
};
