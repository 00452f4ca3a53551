// The most arithmetic that 128-bit WebAssembly SIMD can do here without fused multiply-add.
import loadWabt from "wabt";
import { timed } from "./timing.js";

// Enough independent chains of x = x·a + b to hide their latency, and few enough for the registers.
const chains = Array.from({ length: 12 }, (_, i) => `$x${i}`);
const turns = 10_000;

function source(scalar, pack) {
  const each = (line) => chains.map(line).join("\n");
  const splat = (value) =>
    `(${pack}.splat (${scalar}.add (local.get $seed) (${scalar}.const ${value})))`;
  return `(module (func (export "spin") (param $turns i32) (param $seed ${scalar}) (result ${scalar})
    (local $a v128) (local $b v128) ${each((x) => `(local ${x} v128)`)}
    (local.set $a ${splat(0.5)})
    (local.set $b ${splat(1)})
    ${each((x, i) => `(local.set ${x} ${splat(i + 2)})`)}
    (loop $again
      ${each((x) => `(local.set ${x} (${pack}.add (${pack}.mul (local.get ${x}) (local.get $a)) (local.get $b)))`)}
      (br_if $again (local.tee $turns (i32.sub (local.get $turns) (i32.const 1)))))
    (local.get $a) ${each((x) => `(${pack}.add (local.get ${x}))`)}
    (${pack}.extract_lane 0)))`;
}

/** A task for each precision, with the operations in one unit of it. */
export async function ceilingKernels() {
  const wabt = await loadWabt();
  async function kernel(scalar, lanes) {
    const { buffer } = wabt.parseWat("ceiling", source(scalar, `${scalar}x${lanes}`)).toBinary({});
    const { spin } = (await WebAssembly.instantiate(buffer)).instance.exports;
    return {
      task: timed((count) => spin(count * turns, 0)),
      operations: turns * chains.length * 2 * lanes,
    };
  }
  return { double: await kernel("f64", 2), single: await kernel("f32", 4) };
}
