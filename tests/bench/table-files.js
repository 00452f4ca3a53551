// A table of 100,000 × 20, and the files that it is saved as.
import { utils, write } from "@e965/xlsx";

export function largeTable() {
  const header = [...Array.from({ length: 19 }, (_, i) => `x${i + 1}`), "y"];
  const rows = Array.from({ length: 100_000 }, (_, row) => {
    const inputs = Array.from({ length: 19 }, (_, i) => 50 + 50 * Math.sin(row * Math.sqrt(i + 2)));
    return [...inputs, (inputs[0] * inputs[1]) / 100 + inputs[2]].map((x) => Number(x.toFixed(4)));
  });
  return [header, ...rows];
}

export const tableFormats = {
  csv: (rows) => new TextEncoder().encode(rows.join("\n")),
  xlsx(rows) {
    const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }));
    return new Uint8Array(write(book, { type: "array", compression: true }));
  },
};
