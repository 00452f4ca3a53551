import { parseModel } from "../../../lib/model/model-file";
import { createPredictor } from "../../../lib/model/predictor";
import type { Model } from "../../../lib/run/types";
import type { Job } from "./job";

type Question = { model: Model; rows: number[][] };

export const checkModel: Job<unknown, Model> = (engine, document) =>
  createPredictor(engine, parseModel(document)).model();

export const predictWithModel: Job<Question, number[][]> = (engine, { model, rows }) =>
  createPredictor(engine, model).predict(rows);

export const classifyWithModel: Job<Question, string[]> = (engine, { model, rows }) =>
  createPredictor(engine, model).classify(rows);
