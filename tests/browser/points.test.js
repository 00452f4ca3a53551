import { expect, test } from "vitest";
import { createRun } from "../../web/lib";
import { openLab } from "./open.js";
import { pixelOf } from "./pad.js";

const near = (values) => values.map((value) => expect.closeTo(value, 1.5));

async function openEditor(experiment, options) {
  const lab = await openLab({ experiment, ...options });
  const { page } = lab;
  await lab.click("data.points");
  const pad = page.locator("bp-result bp-pad");
  return {
    ...lab,
    pad,
    async tool(name) {
      await page.locator(`[data-tool="${name}"]`).click();
      await page.waitForFunction(
        (editor) => editor.run.value,
        await page.locator("bp-point-editor").elementHandle(),
      );
    },
    async drag(from, to = from) {
      await page.mouse.move(...(await pixelOf(pad, from)));
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(pad, to)), { steps: 12 });
      await page.mouse.up();
      return lab.read("data");
    },
  };
}

test("the mouse adds, moves and erases points, and Restore undoes it all", async () => {
  const { page, ...lab } = await openEditor({ preset: "xor" });
  const original = await lab.read("data");
  await lab.tool(1);
  expect(await lab.drag([0.5, 0.2])).toEqual({
    inputs: [...original.inputs, near([0.5, 0.2])],
    targets: [...original.targets, [1]],
  });
  await page.getByText("5 samples", { exact: true }).waitFor();

  await lab.tool("move");
  await lab.drag([0, 0], [-0.2, 0.6]);
  await lab.tool("erase");
  expect(await lab.drag([1, 1])).toEqual({
    inputs: [[0, 1], [1, 0], near([0.5, 0.2]), near([-0.2, 0.6])],
    targets: [[1], [1], [1], [-1]],
  });

  await lab.click("data.points.restore");
  expect(await lab.read("data")).toEqual(original);
});

test("a stroke during training is one change, which replays to the same bits", async () => {
  const lab = await openEditor({
    preset: "three-classes",
    training: { goal: 0, min_grad: 0, epochs: 1e7 },
  });
  await lab.tool(2);
  await lab.inLab((lab) => lab.setSpeed(1));
  await lab.click("transport.train");
  await lab.until((lab) => lab.status.epoch > 1);
  await lab.drag([-0.8, 0.8], [0, 0.8]);
  await lab.until((lab) => lab.status.epoch > lab.experiment.changes[0].epoch + 1);
  await lab.inLab((lab) => lab.pause());

  const experiment = await lab.experiment();
  const [{ epoch, points }, ...others] = experiment.changes;
  expect([epoch > 1, points.inputs.length > 3, others]).toEqual([true, true, []]);
  expect(new Set(points.targets)).toEqual(new Set(["C"]));
  expect(points.inputs.map(([, y]) => y)).toEqual(near(points.inputs.map(() => 0.8)));
  const replay = await createRun(experiment);
  replay.seek(experiment.epoch);
  expect(replay.weights()).toEqual(await lab.read("weights"));
});

test("the keyboard adds, moves and erases a point of a curve", async () => {
  const { page, ...lab } = await openEditor({ preset: "sine-fit" });
  const press = async (...keys) => {
    for (const key of keys) await lab.pad.getByRole("application").press(key);
    const { inputs, targets } = await lab.read("data");
    return inputs.slice(101).map(([x], i) => [x, targets[101 + i][0]]);
  };
  // The cursor starts in the middle of [0, π] × [−0.2, 1.2]; a step is 2%, or 10% with Shift.
  expect(await press("Shift+ArrowDown", "Enter")).toEqual([[1.571, 0.36]]);
  await lab.tool("move");
  expect(await press("Enter", "ArrowRight", "Escape", "ArrowLeft")).toEqual([[1.571, 0.36]]);
  expect(await press("Enter", "ArrowRight", "ArrowUp", "Enter")).toEqual([[1.634, 0.388]]);
  await lab.tool("erase");
  expect(await press("Space")).toEqual([]);
  await page.getByRole("button", { name: "Train", exact: true }).waitFor();
});

test("a moved test point stays a test point, and the last training point stays", async () => {
  const data = { inputs: [[0], [1], [2]], targets: [[0], [0], [2]] };
  const lab = await openEditor({ data, split: { test: [2] } });
  await lab.tool("move");
  await lab.drag([2, 2], [1.5, 1]);
  expect(await lab.read("data", "test")).toEqual({ inputs: [near([1.5])], targets: [near([1])] });
  await lab.tool("erase");
  expect((await lab.drag([0, 0], [1, 0])).inputs).toEqual([[0]]);
});
