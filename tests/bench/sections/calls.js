import { duration } from "../format.js";
import { catalog, createRun, experimentFor, traingdm } from "../ours.js";
import { createProblem } from "../problem.js";
import { measure, repeated, timed } from "../timing.js";

const axis = (from, to, count) => ({ from, to, count });
const large = () => createProblem({ sizes: [16, 32, 32, 1], rows: 5000 });
const gradientDescent = (problem) => experimentFor(problem, traingdm(problem));

/** The task of making each experiment's run, using it and freeing it. */
function lifetimes(experiments, use = () => {}) {
  return timed(async (count) => {
    for (let i = 0; i < count; i++) {
      for (const experiment of experiments) {
        const run = await createRun(experiment);
        use(run);
        run.dispose();
      }
    }
  });
}

async function onRun(experiment, call) {
  const run = await createRun(experiment);
  run.step(10);
  return repeated(() => call(run));
}

function decisionMap(experiment) {
  return onRun(experiment, (run) => run.map([axis(0, 1, 100), axis(0, 1, 100)]));
}

/** Every method from ten seeds, on one period of a sine. */
async function comparison() {
  const inputs = Array.from({ length: 41 }, (_, i) => [i / 20 - 1]);
  const data = { inputs, targets: inputs.map(([x]) => [Math.sin(Math.PI * x)]) };
  const base = { data, split: { validation: 0, test: 0 }, network: { hidden: [5] } };
  const experiments = (await catalog()).methods.flatMap(({ name }) =>
    Array.from({ length: 10 }, (_, i) => ({
      ...base,
      seed: i + 1,
      training: { method: name, epochs: 1000, goal: 0.002 },
    })),
  );
  return lifetimes(experiments, (run) => run.train());
}

const cases = {
  "createRun: toolbox-sine": () => lifetimes([{ preset: "toolbox-sine" }]),
  "createRun: 16-32-32-1, 5000 rows": () => lifetimes([gradientDescent(large())]),
  "predict: toolbox-sine, 1 row": () => onRun({ preset: "toolbox-sine" }, (r) => r.predict([[3]])),
  "predict: 16-32-32-1, 5000 rows": () => {
    const problem = large();
    return onRun(gradientDescent(problem), (run) => run.predict(problem.inputs));
  },
  "map: two-classes, 100×100": () => decisionMap({ preset: "two-classes" }),
  "map: 2-8-8-1, 100×100": () =>
    decisionMap(gradientDescent(createProblem({ sizes: [2, 8, 8, 1], rows: 250 }))),
  "surface: sine-fit, 100×100": () => {
    const along = (layer) => ({ ...axis(-5, 5, 100), weight: { layer, neuron: 0, input: 0 } });
    return onRun({ preset: "sine-fit" }, (run) => run.surface(along(0), along(1)));
  },
  "train: every method × 10 seeds, 1-5-1, 41 rows of a sine, to mse 0.002 or 1000 epochs":
    comparison,
};

export default async function calls(options) {
  const rows = [];
  for (const [name, prepare] of Object.entries(cases)) {
    if (!name.includes(options.case)) continue;
    const ms = await measure({ task: await prepare() }, options);
    rows.push({ Call: name, Time: duration(ms.task) });
  }
  return { title: "Other calls", note: "The engine is already loaded.", rows };
}
