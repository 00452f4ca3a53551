/** The element as a host page sees it: the types of `backprop-lab/element`. */
import type { Edit, Experiment } from "../../lib/experiment/types";
import type { Status } from "../../lib/run/types";

export interface Fault {
  message: string;
  /** The experiment's field at fault, where there is one. */
  field?: string;
}

/** The `detail` of each event. None of them bubbles. */
export interface LabEvents {
  /** An experiment has been opened, or started over. */
  ready: Status;
  /** At most once a frame. */
  progress: Status;
  stop: Status;
  goal: Status;
  /** A task of the lesson is done. */
  task: Status;
  error: Fault;
}

/** A method that fails rejects with an error that names the cause, and the work stays as it was. */
export interface LabMethods {
  load(experiment: Experiment): Promise<Status>;
  /** Overrides settings and starts over. The old error curve stays to compare with. */
  edit(settings: Experiment): Promise<void>;
  /** Alters the run as it goes: a parameter, a weight or the points. */
  change(edit: Edit): Promise<void>;
  step(epochs?: number): Promise<Status>;
  /** Resolves once training has begun. */
  play(): Promise<void>;
  pause(): Promise<void>;
  reset(): Promise<void>;
  predict(rows: number[][]): Promise<number[][]>;
  /** The experiment with its changes and the epoch reached, which `load` replays. */
  save(): Promise<Experiment>;
}

export type BackpropLabElement = LabMethods & {
  readonly status: Status;
  preset?: string;
  /** An experiment, or its JSON. */
  experiment?: Experiment | string;
  addEventListener<Name extends keyof LabEvents>(
    name: Name,
    listener: (event: CustomEvent<LabEvents[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "backprop-lab": BackpropLabElement;
  }
}
