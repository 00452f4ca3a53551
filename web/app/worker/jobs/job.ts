import type { Engine } from "../../../lib/engine/engine";

/** Work that has a worker to itself. It may block: cancelling ends the worker. */
export type Job<Input, Output, Progress = never> = (
  engine: Engine,
  input: Input,
  report: (progress: Progress) => void,
) => Output | Promise<Output>;
