import { expect, test } from "vitest";
import * as library from "../../web/lib";
import recorded from "../golden/bits.json";
import { measure } from "../golden/cases.js";

const advice = "if this is meant, run `node tests/golden/record.js`";

test("this engine version gives the recorded bits, wherever its buffers lie", async () => {
  expect(await measure(library), advice).toEqual(recorded);

  // Runs of odd sizes, every other one freed, move all later buffers to new addresses.
  const clutter = [];
  for (let size = 1; size < 40; size++) {
    const data = { name: "moons", count: 2 + 7 * size };
    clutter.push(await library.createRun({ data, network: { hidden: [size] } }));
  }
  clutter.forEach((run, i) => (i % 2 ? run.dispose() : run.step(1)));
  expect(await measure(library)).toEqual(recorded);
  for (const run of clutter) run.dispose();
});
