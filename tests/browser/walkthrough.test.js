import { expect, test } from "vitest";
import { openLab } from "./open.js";

const oneSample = (input, target, activations, weights, training) => ({
  data: { inputs: [input], targets: [target] },
  scale: "none",
  network: { hidden: weights.slice(0, -1).map(({ b }) => b.length), activations, weights },
  training: { method: "traingd", ...training },
});

async function openWalkthrough(experiment, decimals) {
  const lab = await openLab({ experiment });
  await lab.click("tool.walkthrough");
  await lab.type("tool.walkthrough.decimals", String(decimals));
  const clean = (text) => text.replace(/[\s\u2061-\u2064]/g, "").replaceAll("−", "-");
  const lines = async () => (await lab.page.locator(".equation").allTextContents()).map(clean);
  const results = async () => (await lines()).map((line) => line.split("=").at(-1));
  const next = () => lab.click("tool.walkthrough.next");
  return { ...lab, lines, results, next };
}

test("the 1-2-1 example of Neural Network Design, chapter 11, step by step", async () => {
  const weights = [
    { w: [[-0.27], [-0.41]], b: [-0.48, -0.13] },
    { w: [[0.09, -0.17]], b: [0.48] },
  ];
  const experiment = oneSample([1], [1 + Math.SQRT1_2], ["logsig", "purelin"], weights, {
    lr: 0.1,
  });
  const { lines, results, next } = await openWalkthrough(experiment, 6);
  const steps = [
    ["0.320821", "0.368188"],
    ["0.446282"],
    ["1.260825"],
    ["-2.521650"],
    ["-0.049451", "0.099722"],
    ["0.170900", "-0.077156", "0.732165"],
    ["-0.265055", "-0.475055", "-0.419972", "-0.139972"],
  ];
  const seen = [];
  for (const values of steps) {
    await next();
    await expect.poll(results).toEqual(expect.arrayContaining(values));
    seen.push(...(await lines()));
  }
  expect(seen).toContain("n1(2)=0.09×0.320821+(-0.17)×0.368188+0.48=0.446282");
  expect(seen).toContain("e1=1.707107-0.446282=1.260825");
  expect(seen).toContain("∂E∂a2(1)=(-0.17)×(-2.521650)=0.428680");
});

test("Mazur's 2-2-2 example, to nine decimals, before and after the step", async () => {
  const weights = [
    {
      w: [
        [0.15, 0.2],
        [0.25, 0.3],
      ],
      b: [0.35, 0.35],
    },
    {
      w: [
        [0.4, 0.45],
        [0.5, 0.55],
      ],
      b: [0.6, 0.6],
    },
  ];
  const experiment = oneSample([0.05, 0.1], [0.01, 0.99], ["logsig", "logsig"], weights, {
    lr: 0.5,
  });
  const { lines, results, ...lab } = await openWalkthrough(experiment, 9);
  await lab.click("tool.walkthrough.all");
  await expect
    .poll(results)
    .toEqual(expect.arrayContaining(["0.751365070", "0.772928465", "0.298371109"]));
  const updated = (await lines()).filter((line) => /^[wb][~˜]/.test(line));
  expect(updated.map((line) => line.split("=").at(-1))).toEqual([
    ...["0.358916480", "0.408666186", "0.530750719", "0.511301270", "0.561370121", "0.619049118"],
    ...["0.149780716", "0.199561432", "0.345614323", "0.249751144", "0.299502287", "0.345022873"],
  ]);
  await lab.click("transport.step");
  await expect.poll(results).toContain("0.280471447");
});

test("softmax with cross-entropy, a chosen rate, and a cut weight", async () => {
  const weights = [{ w: [[Math.LN2], [0]], b: [0, 0] }];
  const experiment = oneSample([1], [1, 0], ["softmax"], weights, { loss: "crossentropy" });
  experiment.changes = [{ epoch: 0, cut: { layer: 0, neuron: 1, input: 0 } }];
  const { page, lines, results, ...lab } = await openWalkthrough(experiment, 4);
  await lab.type("tool.walkthrough.rate", "3");
  await lab.click("tool.walkthrough.all");
  // The outputs are 2/3 and 1/3, so the loss is ln 1.5.
  await expect
    .poll(lines)
    .toEqual(
      expect.arrayContaining([
        "E=-[1ln0.6667+0ln0.3333]=0.4055",
        "δ1(1)=0.6667-1=-0.3333",
        "Δw2,1(1)=0heldfixed",
      ]),
    );
  expect(await results()).toContain("1.6931");
  expect(await page.locator("bp-walkthrough code").count()).toBe(0);
});

test("another sample, which a smaller data set then no longer has", async () => {
  const { results, ...lab } = await openWalkthrough({ preset: "sine-fit" }, 4);
  await lab.type("tool.walkthrough.sample", "26");
  await expect.poll(results).toEqual(["0.7854", "0.7071"]);
  await lab.load(oneSample([3], [4], ["purelin"], [{ w: [[1]], b: [0] }]));
  await expect.poll(results).toEqual(["3", "4"]);
});

test("answers that arrive after the view has closed are not mixed with the next network", async () => {
  const { page, ...lab } = await openLab();
  await lab.click("tool.walkthrough");
  await lab.click("tool.walkthrough.all");
  const steps = await page.locator("bp-walkthrough").evaluate(async (view) => {
    const { lab, parentNode } = view;
    const answered = lab.player.pull();
    view.remove();
    await answered;
    await lab.edit({ network: { hidden: [5] } });
    parentNode.append(view);
    await view.updateComplete;
    return view.shadowRoot.querySelectorAll("bp-walk-step").length;
  });
  expect(steps).toBe(0);
  await page.getByText("Hidden neuron 5").first().waitFor();
});
