import type { Engine } from "../../../lib/engine/engine";
import type { Axis } from "../../../lib/run/types";
import type { Job } from "./job";

type Curve = ReturnType<Engine["activationCurve"]>;

export const activationCurve: Job<{ name: string; axis: Axis }, Curve> = (engine, { name, axis }) =>
  engine.activationCurve(name, axis);
