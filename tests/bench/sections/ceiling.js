import { ceilingKernels } from "../ceiling.js";
import { figure } from "../format.js";
import { measure } from "../timing.js";

export default async function ceiling(options) {
  const kernels = await ceilingKernels();
  const ms = await measure({ double: kernels.double.task, single: kernels.single.task }, options);
  return {
    title: "The SIMD ceiling",
    note: "Separate 128-bit multiplications and additions on registers, on one thread.",
    rows: Object.entries(kernels).map(([precision, { operations }]) => ({
      Precision: precision,
      "GFLOP/s": figure(operations / ms[precision] / 1e6),
    })),
  };
}
