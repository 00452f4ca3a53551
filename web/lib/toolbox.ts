/** The classic toolbox's functions, with samples in columns, so that scripts carry over. */
export { mapminmax, minmax, postmnmx, premnmx, tramnmx } from "./toolbox/scaling";
export type { MapSettings } from "./toolbox/scaling";
export { newff, rng, sim, train } from "./toolbox/network";
export type { Net, TrainingRecord } from "./toolbox/network";
export type { Matrix, MatrixLike } from "./toolbox/matrix";
