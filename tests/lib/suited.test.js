import { expect, test } from "vitest";
import { catalog, createRun } from "../../web/lib";
import { suitedTo } from "../../web/lib/experiment/suited";
import { DEFAULT_SPEED, SPEEDS } from "../../web/app/state/pace";

async function trained(experiment) {
  const run = await createRun(experiment);
  const result = { ...run.train(), ...run.metrics() };
  run.dispose();
  return result;
}

const { dataSets } = await catalog();
const manyClasses = ["blobs", "spirals"].map((name) => ({ name, classes: 3 }));

test.each([...dataSets.map(({ name }) => ({ name })), ...manyClasses])(
  "the settings that suit %o learn it",
  async (data) => {
    for (const seed of [1, 2, 3]) {
      const { train, test } = await trained({ ...suitedTo(data), seed });
      expect(train.accuracy ?? train.r2).toBeGreaterThan(0.98);
      expect((test ?? train).accuracy ?? (test ?? train).r2).toBeGreaterThan(0.9);
    }
  },
);

test("the spirals are solved within the epochs that the default pace shows in 4.5 s", async () => {
  // The pace is d(epoch)/dt = base + growth × epoch.
  const { base, growth } = SPEEDS[DEFAULT_SPEED];
  const shown = (base / growth) * Math.expm1(4.5 * growth);
  for (let seed = 1; seed <= 40; seed++) {
    const { stop, epoch, train, test } = await trained({ preset: "spirals", seed });
    expect({ seed, stop, wrong: train.wrong }).toEqual({ seed, stop: "goal", wrong: 0 });
    expect(epoch).toBeLessThan(shown);
    expect(test.accuracy).toBeGreaterThan(0.9);
  }
});
