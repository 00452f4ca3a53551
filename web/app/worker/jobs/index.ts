import { train } from "./train";

/** Every kind of job that `runJob` can start. */
export const jobs = {
  train,
};

export type JobName = keyof typeof jobs;
