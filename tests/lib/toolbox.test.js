// The course's own script is in docs/toolbox.md, where docs-examples.test.js runs it.
import { expect, test } from "vitest";
import {
  mapminmax,
  minmax,
  newff,
  postmnmx,
  premnmx,
  rng,
  sim,
  train,
} from "../../web/lib/toolbox";
import { range } from "./support/runs";

const close = (matrix, digits = 12) =>
  matrix.map((row) => row.map((x) => expect.closeTo(x, digits)));
const P = [
  [-1, -1, 2, 2],
  [0, 5, 0, 5],
];
const T = [-1, -1, 1, 1];

test("scaling works a row at a time, reuses its range, and reverses", () => {
  expect(minmax(P)).toEqual([
    [-1, 2],
    [0, 5],
  ]);
  const [y, ps] = mapminmax([1, 2, 4]);
  expect(y).toEqual(close([[-1, -1 / 3, 1]]));
  expect(mapminmax("apply", [5, 2, 3], ps)).toEqual(close([[5 / 3, -1 / 3, 1 / 3]]));
  expect(mapminmax("reverse", y, ps)).toEqual(close([[1, 2, 4]]));
  expect(
    mapminmax(
      [
        [1, 2, 5],
        [7, 7, 7],
      ],
      0,
      1,
    )[0],
  ).toEqual([
    [0, 0.25, 1],
    [0.5, 0.5, 0.5],
  ]);
  expect(postmnmx(...premnmx(P))).toEqual(close(P));
});

test("the older newff is tansig throughout, with a Nguyen-Widrow start", () => {
  const net = newff([-1, 1], [5, 1]);
  expect(net.layers.map((layer) => layer.transferFcn)).toEqual(["tansig", "tansig"]);
  expect([net.IW[0][0].flat().map(Math.abs)]).toEqual(close([[7, 7, 7, 7, 7]]));
  expect(net.trainFcn).toBe("trainlm");
});

test("weights set by hand train as an independent implementation does", () => {
  const net = newff(minmax(P), [3, 1], ["tansig", "purelin"], "traingdm");
  net.IW[0][0] = [
    [0.5, -0.2],
    [-0.3, 0.1],
    [0.8, 0.4],
  ];
  net.LW[1][0] = [[0.4, -0.6, 0.2]];
  net.b = [[0.1, -0.2, 0.3], [0.1]];
  Object.assign(net.trainParam, { lr: 0.05, epochs: 2, show: 50 });
  const before = sim(net, P);
  const { tr } = train(net, P, T);
  expect(tr).toMatchObject({ stop: "epochs", num_epochs: 2, epoch: [0, 1, 2] });
  expect([[tr.perf[0], tr.perf[2]]]).toEqual(close([[0.30868, 0.291318]], 6));
  expect(sim(net, P), "train leaves its argument alone").toEqual(before);
});

test("the newer newff scales, splits 60/20/20, and answers in the targets' units", () => {
  rng(1);
  const p = range(50, 100);
  const net = train(
    newff(
      p,
      p.map((x) => x * x),
      4,
    ),
    p,
    p.map((x) => x * x),
  );
  expect([net.tr.trainInd, net.tr.valInd, net.tr.testInd].map((rows) => rows.length)).toEqual([
    30, 10, 10,
  ]);
  expect(sim(net, [120.5])).toEqual(close([[120.5 ** 2]], 0));
});

test("rng repeats a start, and setting trainFcn resets trainParam", () => {
  const start = () => newff([0, 1], [3, 1]);
  rng(7);
  const [first, second] = [start(), start()];
  rng(7);
  expect(start().LW).toEqual(first.LW);
  expect(second.LW).not.toEqual(first.LW);

  first.trainParam.epochs = 5;
  first.trainFcn = "traingd";
  expect(first.trainParam).toMatchObject({ epochs: 1000, lr: 0.01 });
});

test("mistakes are named in the script's own terms", () => {
  const net = newff(minmax(P), [3, 1]);
  expect(() => sim(net, [[1, 2]])).toThrow(/^P: .*samples in columns/);
  expect(() => train(net, P, [1, 2, 3])).toThrow(/^T: .*4 samples/);
  expect(() => newff(P, [3, 1])).toThrow(/^PR/);
  expect(() => (net.trainFcn = "trainx")).toThrow(/^trainFcn: .*"trainx"/);
  net.trainParam.epoch = 5;
  expect(() => train(net, P, T)).toThrow("epoch: is not a known key");
});
