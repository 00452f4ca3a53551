/** Trained runs that between them use every step of a prediction, with rows to predict. */
import { catalog, createRun, encodeRows } from "../../../web/lib";
import { range } from "./runs";

const awkwardNames = [
  "温度 (℃)",
  `it's "x" \\`,
  "*/ ??/ %} `${a}` {b} %s\\u0041",
  "two\nlines\r\u2028 # coding: latin-1",
  "</script> 😀",
  "__proto__",
];

const noise = (i, j) => Math.sin(12.9898 * i + 78.233 * j);

async function trained(name, experiment, rows) {
  const run = await createRun({ ...experiment, training: { method: "trainscg", epochs: 5 } });
  run.train();
  const columns = run.table?.encoding.inputs.map(({ column }, j) => ({
    name: column,
    values: rows.map((row) => row[j]),
  }));
  const inputs = columns ? encodeRows(run.table.encoding, { columns }).inputs : rows;
  return { name, run, rows, inputs };
}

const inputs = range(30).map((i) => [3 * noise(i, 1), 40 + 9 * noise(i, 2), 7]);
const targets = inputs.map(([x, y]) => [x * y, 1e21 * (3 + Math.cos(x))]);
// Far outside the training range too, and off the constant column's value.
const newRows = [...inputs.slice(0, 6), [-30, 90, 8], [0, 0, 0]];

function activationCases(activations) {
  const data = { inputs, targets, inputNames: awkwardNames.slice(1, 4) };
  return activations.map(({ name }) =>
    trained(name, { data, network: { hidden: [4], activations: [name, "purelin"] } }, newRows),
  );
}

function tableCase(name, missing, task) {
  const [number, text, other, target] = awkwardNames;
  const values = (make) => range(60).map(make);
  const labels = (i) => awkwardNames[Math.floor(i / 2) % awkwardNames.length];
  const columns = [
    { name: number, values: values((i) => 100 * noise(i, 1)) },
    { name: text, values: values((i) => awkwardNames[i % awkwardNames.length]) },
    { name: other, values: values((i) => noise(i, 2)) },
    { name: target, values: values(task === "regression" ? (i) => noise(i, 3) : labels) },
  ];
  const rows = awkwardNames.map((category, i) => [17 * i, category, i / 7]);
  if (missing === "fill") rows.push([null, awkwardNames[0], 1], [5, null, null]);
  const data = { table: { columns }, inputs: [number, text, other], target, task, missing };
  return trained(name, { data, network: { hidden: [3] } }, rows);
}

export const modelCases = await Promise.all([
  ...activationCases((await catalog()).activations),
  trained(
    "features",
    {
      data: { inputs, targets },
      features: ["sin y", "x^2", "y^2", "xy", "sin x"],
      scale: "standard",
      network: { hidden: [5, 3], activations: ["tansig", "tansig", "logsig"] },
    },
    newRows,
  ),
  trained(
    "saturated",
    { data: { inputs, targets }, network: { hidden: [4], activations: ["logsig", "purelin"] } },
    [
      [1e6, 0, 0],
      [-1e6, 0, 0],
    ],
  ),
  trained("linear", { preset: "toolbox-sine", network: { hidden: [] } }, [[3], [50.5]]),
  trained("signs", { preset: "two-classes" }, [
    [0.5, 0.1],
    [0.1, 0.9],
  ]),
  tableCase("text inputs", "drop", "regression"),
  tableCase("filled classes", "fill", "classification"),
]);
