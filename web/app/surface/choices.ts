import type { Training, WeightAddress } from "../../lib/experiment/types";
import { weightAt, weightCount } from "../../lib/experiment/weights";
import type { Pair } from "../../lib/explore/surface";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";

export interface SurfaceChoices {
  /** The layer sizes that `axes` were chosen for. */
  shape?: string;
  axes?: Pair<WeightAddress>;
  methods: string[];
  /** The playground's rate until one is typed. */
  rate?: number;
  epochs: number;
}

export const surfaceChoices: Slice<SurfaceChoices> = {
  initial: { methods: ["traingd", "traingdm", "traincgf", "trainlm", "adam"], epochs: 200 },
};

export function choose(lab: Lab, change: Partial<SurfaceChoices>): void {
  lab.set(surfaceChoices, { ...lab.get(surfaceChoices), ...change });
}

/** With just two weights, the surface is the whole truth; with more it is a slice. */
export function isExact(sizes: number[]): boolean {
  return weightCount(sizes) === 2;
}

export function axesOf(lab: Lab, sizes: number[]): Pair<WeightAddress> {
  const { shape, axes } = lab.get(surfaceChoices);
  return axes && shape === String(sizes) ? axes : [weightAt(0, sizes), weightAt(1, sizes)];
}

export function rateOf(lab: Lab): number {
  return lab.get(surfaceChoices).rate ?? Number(lab.training?.lr ?? 0.1);
}

/** The methods that can descend this surface: some take only a squared loss. */
export function methodsFor(lab: Lab): string[] {
  const squared = lab.training?.loss !== "crossentropy";
  return (lab.catalog?.methods ?? []).filter((m) => squared || !m.leastSquares).map((m) => m.name);
}

export function trainingsOf(lab: Lab): (Training & { method: string })[] {
  const { methods, epochs } = lab.get(surfaceChoices);
  return methodsFor(lab)
    .filter((method) => methods.includes(method))
    .map((method) => ({ method, epochs, lr: rateOf(lab), loss: lab.training?.loss }));
}
