// The shipped module: its instructions, its limits and its memory.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import loadWabt from "wabt";
import { sharedEngine } from "../../web/lib/engine/shared";
import { range } from "./support/runs";

const instantiate = vi.spyOn(WebAssembly, "instantiate");
const engine = await sharedEngine();
const { exports } = await instantiate.mock.results[0].value;
const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);

/** The highest address ever written. Even a small leak moves it, long before the memory grows. */
const highWater = () => new Uint32Array(memory.buffer).findLastIndex((word) => word !== 0) * 4;

test("the module uses SIMD, and no relaxed SIMD", async () => {
  expect(engine.core((native) => native.instructionSets())).toContain("SSE4.2");

  const bytes = new Uint8Array(gunzipSync(readFileSync("build/engine/engine.wasm.gz")));
  const features = { simd: true, exceptions: true, relaxed_simd: true };
  const text = (await loadWabt()).readWasm(bytes, features).toText({});
  const used = new Set(text.match(/\b[if]\d+x\d+\.\w+/g));
  expect([...used]).toEqual(expect.arrayContaining(["f64x2.mul", "f32x4.mul"]));
  expect([...used].filter((name) => name.includes("relaxed"))).toEqual([]);
});

function useAndDispose(method) {
  const run = engine.createRun({ data: { name: "moons", count: 20 }, training: { method } });
  run.step(2);
  run.change({ points: { inputs: [[0, 0]], targets: [[1]] } });
  expect(() => run.change({ points: { erase: [99] } })).toThrow("points.erase");
  run.seek(1);
  for (const read of ["metrics", "baseline", "history", "state", "checkpoint"]) run[read]();
  run.trace(0);
  run.dispose();
}

function refuseInTheCore() {
  const data = { name: "moons", count: 20 };
  for (const fault of [
    { split: { test: [20] } },
    { network: { activations: ["tansig", "softmax"] } },
    { network: { init: "uniform", range: [1e200, 1e201] } },
  ]) {
    expect(() => engine.createRun({ data, ...fault })).toThrow();
  }
}

test("thousands of runs and of refused experiments leak nothing", () => {
  const churn = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const { name } of engine.catalog.methods) {
        useAndDispose(name);
        refuseInTheCore();
      }
    }
  };
  churn(5);
  const before = highWater();
  churn(150);
  // Room for fragmentation, but not for 16 bytes a run.
  expect(highWater() - before).toBeLessThan(32_000);
});

const wide = (count) => ({
  data: { name: "hills", count },
  split: {},
  network: { hidden: [80, 80] },
});
const sharedRow = Array(2000).fill(1);

test.each([
  [/^network.hidden: .*8 hidden layers/, { network: { hidden: Array(9).fill(1) } }],
  [/^network.hidden\[0\]: .*1024, got 1025/, { network: { hidden: [1025] } }],
  [/^network.hidden: .*1000000 weights/, { network: { hidden: [1024, 1024] } }],
  [/^data.count: .*100000/, { data: { name: "sine", count: 1e9 } }],
  [/^features: /, { data: { name: "sine", count: 1e5 }, features: Array(9000).fill("x^2") }],
  [
    /^data: .*cells/,
    { data: { inputs: Array(1e4).fill(sharedRow), targets: range(1e4).map((i) => [i]) } },
  ],
  [/^training.method: .*5000.*trainscg/, { ...wide(5001), training: { method: "trainlm" } }],
  [/^training.method: .*5000.*trainscg/, { ...wide(4000), training: { method: "trainbr" } }],
  [/^training.method: .*5000.*trainscg/, { ...wide(10), training: { method: "trainbfg" } }],
])("%s is refused before the memory grows", (message, excess) => {
  const before = memory.buffer.byteLength;
  expect(() => engine.createRun({ data: { name: "sine" }, ...excess })).toThrow(message);
  expect(memory.buffer.byteLength).toBe(before);
});

test("running out of memory is reported, and the engine goes on", () => {
  expect(() => engine.permutation(2 ** 29 - 1, 1)).toThrow("Out of memory");
  expect(engine.permutation(3, 1)).toHaveLength(3);
});

test("a network at the limits of depth and width trains", () => {
  const network = { hidden: [1024, 900, 2, 2, 2, 2, 2, 2] };
  const run = engine.createRun({
    data: { name: "xor" },
    network,
    training: { method: "trainscg" },
  });
  expect(run.step().epoch).toBe(1);
  run.dispose();
});
