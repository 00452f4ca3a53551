import type { EngineCatalog } from "../catalog-types";
import { presets } from "../experiment/presets";
import { resolve } from "../experiment/resolve";
import type { Experiment } from "../experiment/types";
import { EngineRun } from "../run/run";
import type { Axis, Run, Summary } from "../run/types";
import { instantiate, type Core } from "./core";

/** One instance of the compiled core. Everything on it is synchronous. */
export class Engine {
  readonly catalog: EngineCatalog;

  constructor(readonly core: Core) {
    this.catalog = { ...core((native) => native.catalog()), presets };
  }

  createRun(experiment: Experiment): Run {
    const { resolved, setup } = resolve(experiment, this.catalog, this.core);
    return new EngineRun(this.core, resolved, setup, this.catalog.engine);
  }

  activationCurve(name: string, axis: Axis): { values: Float64Array; slopes: Float64Array } {
    const [values, slopes] = this.core((native) => native.activationCurve(name, axis));
    return { values, slopes };
  }

  /** Null for no values. */
  summarise(values: number[]): Summary | null {
    return values.length === 0 ? null : this.core((native) => native.summarise(values));
  }

  /** 0 … count − 1 in a seeded random order. */
  permutation(count: number, seed: number): number[] {
    return Array.from(this.core((native) => native.permutation(count, seed)));
  }
}

export async function startEngine(module: WebAssembly.Module): Promise<Engine> {
  return new Engine(await instantiate(module));
}
