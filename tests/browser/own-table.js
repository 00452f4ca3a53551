const rows = Array.from({ length: 90 }, (_, i) => i);
const heat = rows.map((i) => 20 + ((i * 37) % 90));
const batch = rows.map((i) => (i % 3 ? "甲" : "<img src=x>"));
const output = rows.map((i) => 50 + 20 * Math.sin(heat[i] / 9) + (i % 3 ? 0 : 8) + Math.sin(i * i));

/** An experiment on a small table with a text input and markup in its names. */
export const ownTable = {
  data: {
    table: {
      columns: [
        { name: "温度", values: heat },
        { name: "<b>batch</b>", values: batch },
        { name: "yield", values: output },
      ],
    },
    inputs: ["温度", "<b>batch</b>"],
    target: "yield",
  },
  training: { epochs: 50 },
};
