import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { monkey } from "./monkey.js";
import { openLab } from "./open.js";

// The seed fixes the choices, but not what the worker has answered by then, so runs can differ.
const seeds = (process.env.CLICK_SEEDS ?? "1").split(",").map(Number);

const files = [
  "tables/clean.csv",
  "tables/gbk.csv",
  "tables/rows-to-predict.xlsx",
  "saved/exercise-1.json",
  "saved/hand-in-1.json",
  "saved/experiment.json",
  "saved/model.json",
].map((name) => [name.split("/")[1], [...readFileSync(`tests/fixtures/${name}`)]]);

test.for(seeds)(
  "10,000 random clicks and keys raise no error and show no NaN (seed %i)",
  { timeout: 900_000 },
  async (seed) => {
    const { page } = await openLab();
    const { shown, visited, duringTraining } = await page.evaluate(monkey, {
      seed,
      count: 10_000,
      files,
    });
    expect(shown).toEqual([]);
    expect(visited.length).toBeGreaterThan(30);
    expect(duringTraining).toBeGreaterThan(100);
  },
);
