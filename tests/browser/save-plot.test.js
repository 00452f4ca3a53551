import Papa from "papaparse";
import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { openLab } from "./open.js";

async function save(page, heading, format) {
  await page.getByRole("button", { name: `Save “${heading}”` }).click();
  const { name, bytes } = await downloaded(page, () =>
    page.getByRole("button", { name: format }).press("Enter"),
  );
  expect(name).toBe(`${heading}.${format.toLowerCase()}`);
  return bytes;
}

async function saveColumns(page, heading) {
  const text = String(await save(page, heading, "CSV"));
  const { data } = Papa.parse(text, { dynamicTyping: true, skipEmptyLines: true });
  return data[0].map((_, column) => data.map((row) => row[column]).filter((cell) => cell !== null));
}

test("the CSV of a curve and of a map hold the run's numbers", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "two-classes", epoch: 20 } });
  await page.getByRole("img", { name: /in 20 epochs/ }).waitFor();
  const { train, wrong } = await lab.read("history");
  expect(await saveColumns(page, "Error by epoch")).toEqual([
    ["Epoch", ...Array(21).keys()],
    ["Training (half-sse)", ...train],
    ["Misclassified", ...wrong],
  ]);

  const [hidden, last] = await lab.read("weights");
  const listed = [
    ...hidden.w[0],
    hidden.b[0],
    ...hidden.w[1],
    hidden.b[1],
    ...last.w[0],
    last.b[0],
  ];
  expect((await saveColumns(page, "Network"))[2]).toEqual(["Weight", ...listed]);

  const [x, y, output] = (await saveColumns(page, "Decision map")).slice(-3);
  const [[predicted]] = await lab.read("predict", [[x[1000], y[1000]]]);
  expect(output[1000]).toBeCloseTo(predicted, 12);
});

test("the PNG is opaque and shows the curve", async () => {
  const { page } = await openLab({ experiment: { preset: "sine-fit", epoch: 20 } });
  const bytes = await save(page, "Fit", "PNG");
  const picture = await page.evaluate(
    async (given) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(given)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const accent = pixels.filter((pixel) => pixel === 0xffdd5046).length;
      return { width: image.width, accent, opaque: pixels.every((pixel) => pixel >>> 24 === 255) };
    },
    [...bytes],
  );
  expect(picture.opaque).toBe(true);
  expect(picture.width).toBeGreaterThan(1400);
  expect(picture.accent).toBeGreaterThan(4 * picture.width);
});
