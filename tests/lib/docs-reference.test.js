// The reference tables in the docs say what the catalogue says.
import { expect, test } from "vitest";
import { catalog } from "../../web/lib";
import { stops } from "../../web/lib/engine/native";
import { tableUnder } from "./support/docs";
import { start } from "./support/runs";

const { methods, activations, losses, initializers, limits } = await catalog();
const table = (heading) => tableUnder("docs/methods.md", heading);
const firstColumn = (rows) => rows.map(([name]) => name);
const number = (text) =>
  Number(text.replace("−", "-").replace("∞", "Infinity").replaceAll(",", ""));
const defaultOf = (method, wanted) => method.common.find(({ name }) => name === wanted).default;

test("methods", () => {
  const documented = table("Methods").map(([name, title, parameters, minGrad, single]) => ({
    name,
    title,
    parameters: parameters
      .split(", ")
      .filter(Boolean)
      .map((each) => each.split(" "))
      .map(([key, value]) => [key, number(value)])
      .sort(),
    minGrad: number(minGrad),
    single: single === "yes",
  }));
  const sharedByBatches = ["batch", "shuffle"];
  expect(documented).toEqual(
    methods.map((method) => ({
      name: method.name,
      title: method.title,
      parameters: method.parameters
        .filter(({ name }) => !sharedByBatches.includes(name))
        .map((each) => [each.name, each.default])
        .sort(),
      minGrad: defaultOf(method, "min_grad"),
      single: method.singlePrecision,
    })),
  );
});

test("parameters and their ranges", () => {
  const range = ({ kind, min, max }) =>
    kind === "flag"
      ? "true or false"
      : `${min > 0 && min < 1e-100 ? "above 0" : `from ${min}`}${max < 1e100 ? ` to ${max}` : ""}`;
  const declared = methods.flatMap(({ parameters, common }) => [...parameters, ...common]);
  const documented = table("Parameters").flatMap(([names, allowed]) =>
    names.split(", ").map((name) => `${name} ${allowed.replaceAll(",", "")}`),
  );
  expect(new Set(documented)).toEqual(
    new Set(declared.map((each) => `${each.name} ${range(each)}`)),
  );
});

test("stop rules", () => {
  const rules = table("Stop rules");
  expect(firstColumn(rules).sort()).toEqual(stops.filter(Boolean).sort());
  for (const name of ["goal", "epochs", "time", "max_fail"]) {
    const [, value] = rules.find(([, setting]) => setting.startsWith(`${name} `))[1].split(" ");
    expect(number(value), name).toBe(defaultOf(methods[0], name));
  }
});

test("activations, losses and starting weights", () => {
  expect(
    table("Activations").map(([name, title, , range]) => [
      name,
      title,
      range.split(" to ").map(number),
    ]),
  ).toEqual(
    activations.map(({ name, title, range }) => [
      name,
      title,
      range.map((end) => Number(end.toFixed(2))),
    ]),
  );
  expect(firstColumn(table("Losses"))).toEqual(losses);
  expect(firstColumn(table("Starting weights"))).toEqual(initializers);
});

test("limits", () => {
  const documented = table("Limits").map(([name, , most]) => [name, number(most)]);
  expect(Object.fromEntries(documented)).toEqual(limits);
});

test("a run's methods", async () => {
  const run = await start({ preset: "sine-fit" });
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(run));
  const documented = firstColumn(tableUnder("docs/library.md", "A run")).map(
    (call) => call.split("(")[0],
  );
  expect(documented.sort()).toEqual(names.filter((name) => name !== "constructor").sort());
});
