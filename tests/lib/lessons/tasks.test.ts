import { describe, expect, test } from "vitest";
import { factsOf } from "../../../web/lib/classroom/goals";
import { studentSeed } from "../../../web/lib/classroom/student-seed";
import { checkNumber, checkRun, handyWeights } from "../../../web/lib/lessons/checks";
import {
  lessons,
  method,
  neuron,
  neurons,
  newWeights,
  pair,
  started,
  taskOf,
  trained,
} from "./course";

const tansig = { activations: ["tansig"] };
const hiddenLayer = (size, f) => ({ network: { hidden: [size], activations: [f, "tansig"] } });

/** A model solution, then typical wrong answers. Each is trained, except where set by sliders. */
const RUNS = {
  "one-neuron/linear": [neuron([0.3], 0), neuron([-0.3], 0), neuron([0.4], 0)],
  "one-neuron/smooth": [neuron([-2], 0, tansig), neuron([2], 0, tansig), neuron([-0.4], 0)],
  "one-neuron/threshold": [neuron([1, 1], -1.5), neuron([1, 1], -0.5), neuron([1, 1], -2.5)],
  "one-neuron/absent": [neuron([1, 0], 0), neuron([0, 1], 0), neuron([1, -1], 0)],
  "delta-rule/descend": [{}],
  "delta-rule/plateau": [{}],
  "xor/and": [{}],
  "xor/fail": [{}],
  "xor/hidden": [hiddenLayer(2, "tansig"), {}, hiddenLayer(1, "tansig")],
  "sine/one": [{}],
  "sine/two": [neurons(2), {}, neurons(3)],
  "rate/faster": [{ training: { lr: 0.12 } }, { training: { lr: 0.05 } }, { training: { lr: 1 } }],
  "rate/diverge": [{ training: { lr: 0.2 } }, { training: { lr: 0.15 } }],
  "rate/momentum": [
    { training: { mc: 0.7 } },
    { training: { mc: 0.3 } },
    { training: { mc: 0.95 } },
  ],
  "rate/adaptive": [method("traingda"), {}, method("traingdm"), method("trainlm")],
  "two-classes/separate": [neurons(2), {}, neurons(5)],
  "two-classes/circle": [neurons(3), {}, neurons(6)],
  "scaling/scale": [{ scale: "premnmx" }, {}],
  "scaling/trap": [pair("tansig/logsig"), {}, pair("logsig/purelin")],
  "scaling/mend": [{ scale: "minmax" }, {}, { scale: "standard" }],
  "scaling/linear": [pair("purelin/purelin"), {}, pair("tansig/tansig")],
  "methods/plain": [{}],
  "methods/conjugate": [method("trainscg"), method("traingdx"), method("trainlm")],
  "methods/fastest": [method("trainlm"), method("trainbfg")],
  "local-minima/stuck": [{}],
  "local-minima/restart": [newWeights(7), newWeights(6), {}],
  "local-minima/wider": [neurons(3), {}],
  "overfitting/overfit": [{}],
  "overfitting/size": [neurons(3), neurons(1), {}],
  "overfitting/validation": [{ split: { test: 0.5, validation: 0.15 } }, {}],
  "overfitting/bayes": [method("trainbr"), {}],
  "faulty-samples/tolerate": [{}],
  "faulty-samples/memorise": [neurons(20), {}],
  "faulty-samples/restrain": [method("trainbr"), {}],
  "forgetting/left": [{}],
  "forgetting/right": [{}],
  "forgetting/rehearse": [{}],
};

/** Words of the right choice, in each language. */
const CHOICES = {
  "one-neuron/sign": ["It falls", "随之减小"],
  "one-neuron/slope": ["threshold", "阈值型"],
  "delta-rule/direction": ["raises", "增大"],
  "delta-rule/saturation": ["y(1 - y)", "y(1 - y)"],
  "xor/line": ["Three", "三个"],
  "xor/linear": ["No:", "不能"],
  "by-hand/order": ["No:", "不对"],
  "sine/shape": ["only rises", "单调"],
  "sine/beyond": ["levels off", "常数"],
  "rate/larger": ["explodes", "急剧增大"],
  "rate/average": ["cancel", "抵消"],
  "two-classes/count": ["Two", "两个"],
  "two-classes/test": ["memorise", "记住"],
  "scaling/raw": ["$+1$", "$+1$"],
  "scaling/range": ["logsig", "logsig"],
  "methods/fewest": ["Levenberg", "L-M"],
  "methods/cost": ["solves a system", "方程组"],
  "local-minima/start": ["hollow", "凹坑"],
  "local-minima/tell": ["other starts", "初始权值"],
  "overfitting/more": ["test error higher", "减小，测试误差增大"],
  "overfitting/choose": ["too hopeful", "乐观"],
  "faulty-samples/guess": ["Better", "高于"],
  "faulty-samples/systematic": ["one region", "区域"],
  "forgetting/next": ["lost", "遗忘"],
  "forgetting/cause": ["no longer counted", "不再计入"],
};

const passes = (id, run) => checkRun(taskOf(id), factsOf(run), run.settings).passed;
const attempt = (id, patch) => (taskOf(id).sliders ? started : trained)(id, patch);

for (const lesson of lessons) {
  describe(lesson.name, () => {
    lesson.tasks.forEach((task, index) => {
      const id = `${lesson.name}/${task.name}`;
      if (task.goals) {
        test(`${task.name}: only the model solution passes`, async () => {
          const [solution, ...mistakes] = RUNS[id];
          expect(passes(id, await attempt(id, solution))).toBe(true);
          expect(passes(id, await started(id))).toBe(false);
          for (const wrong of mistakes) expect(passes(id, await attempt(id, wrong))).toBe(false);

          // Nor may the run that the task before leaves behind.
          const before = lesson.tasks[index - 1];
          if (!before?.goals || task.setup) return;
          const [left] = RUNS[`${lesson.name}/${before.name}`];
          expect(passes(id, await attempt(id, left))).toBe(false);
        });
      } else if (!task.numbers) {
        test(`${task.name}: the answer is the right choice, and no other`, () => {
          ["en", "zh"].forEach((language, i) => {
            const right = task.text[language].choices.map((text) => text.includes(CHOICES[id][i]));
            expect(right).toEqual(right.map((_, choice) => choice === task.answer));
            expect(right).toContain(true);
          });
        });
      }
    });
  });
}

const round = (value) => Number(value.toFixed(4));
const logistic = (n) => round(1 / (1 + Math.exp(-n)));

/** The labels whose typed values are refused. */
function refused(task, walkthrough, typed) {
  return Object.keys(task.numbers).filter(
    (label) => !checkNumber(typed[label], walkthrough, task.numbers[label]),
  );
}

test("the delta rule's update is checked against a calculation by hand", async () => {
  const task = taskOf("delta-rule/one-step");
  const walkthrough = (await started("delta-rule/one-step")).walkthrough(task.row, 0.5);
  const typed = (change) => ({ y: 0.5, "\\Delta w": 2 * change, "\\Delta b": change });
  const change = 0.5 * (0.953 - 0.5) * 0.25;
  expect(refused(task, walkthrough, typed(round(change)))).toEqual([]);
  expect(refused(task, walkthrough, typed(-change))).toHaveLength(2);
  expect(refused(task, walkthrough, typed(change / 0.25))).toHaveLength(2);
});

/** Lesson 4 as a student works it, rounding at every step. */
function byHand([hidden, output], { bias = 1, slope = (a) => a * (1 - a), rate = 0.5 } = {}) {
  const x = [0.5, -1];
  const [[v], [c]] = [output.w, output.b];
  const nets = hidden.w.map((w, j) => round(w[0] * x[0] + w[1] * x[1] + bias * hidden.b[j]));
  const a = nets.map(logistic);
  const n = round(v[0] * a[0] + v[1] * a[1] + bias * c);
  const y = logistic(n);
  const delta = round(y * slope(y));
  const typed = { n, y, E: round(y ** 2 / 2), "\\delta": delta, c: round(c - rate * delta) };
  for (const j of [0, 1]) {
    const own = round(delta * v[j] * slope(a[j]));
    Object.assign(typed, {
      [`n_${j + 1}`]: nets[j],
      [`a_${j + 1}`]: a[j],
      [`\\delta_${j + 1}`]: own,
      [`v_${j + 1}`]: round(v[j] - rate * delta * a[j]),
      [`w_{${j + 1}1}`]: round(hidden.w[j][0] - rate * own * x[0]),
      [`w_{${j + 1}2}`]: round(hidden.w[j][1] - rate * own * x[1]),
      [`b_${j + 1}`]: round(hidden.b[j] - rate * own),
    });
  }
  return typed;
}

test("back-propagation by hand: each student has their own numbers, and slips are caught", async () => {
  const slips = {
    hidden: { bias: 0 },
    output: { bias: 0 },
    deltas: { slope: () => 1 },
    update: { rate: 0 },
  };
  const seen = new Set();
  for (let student = 0; student < 100; student++) {
    const drawn = await started("by-hand/hidden", { seed: studentSeed(`2027${student}`) });
    const weights = handyWeights(drawn.weights());
    seen.add(JSON.stringify(weights));
    const run = await started("by-hand/hidden", { network: { weights } });
    for (const [name, slip] of Object.entries(slips)) {
      const task = taskOf(`by-hand/${name}`);
      const check = (typed) => refused(task, run.walkthrough(0, 0.5), typed);
      expect(check(byHand(weights))).toEqual([]);
      expect(check(byHand(weights, slip))).toEqual(Object.keys(task.numbers));
    }
  }
  expect(seen.size).toBe(100);
});
