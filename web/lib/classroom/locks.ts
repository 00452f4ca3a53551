/**
 * Holds a student's experiment to the exercise. The experiment that gets replayed is built afresh:
 * only what the teacher left open is taken from the student, so a broken lock earns nothing.
 */
import type { Engine } from "../engine/engine";
import { stretched } from "../experiment/network";
import { resolve, type Resolved } from "../experiment/resolve";
import { listsRows } from "../experiment/split";
import type { Experiment, Settings, Training } from "../experiment/types";
import { accessTo, type Control } from "./controls";
import type { Exercise } from "./documents";
import { allowedChanges } from "./locked-changes";
import { same } from "./same";
import { startOf } from "./start";

export interface Attempt {
  exercise: Exercise;
  student: string;
  experiment: Experiment;
}

export interface Enforced {
  experiment: Experiment;
  broken: Control[];
}

/** Decides each setting between teacher and student, and remembers the locks that were broken. */
export class Referee {
  readonly broken = new Set<Control>();

  constructor(private readonly exercise: Exercise) {}

  isOpen(control: Control): boolean {
    return accessTo(control, this.exercise) === "open";
  }

  /** Whether the student may use a control that they did use. */
  permits(control: Control): boolean {
    if (!this.isOpen(control)) this.broken.add(control);
    return this.isOpen(control);
  }

  pick<T>(control: Control, teachers: T, students: T): T {
    return same(teachers, students) || this.permits(control) ? students : teachers;
  }
}

export function enforce(engine: Engine, { exercise, student, experiment }: Attempt): Enforced {
  const resolved = (given: Experiment): Resolved =>
    resolve(given, engine.catalog, engine.core).resolved;
  const start = startOf(exercise, student);
  const { changes: drawn = [], ...setUp } = start;
  const set = resolved(setUp).settings;
  const { settings: own, experiment: checked } = resolved(experiment);
  const referee = new Referee(exercise);

  const data = referee.pick("data.set", set.data, own.data);
  const sameData = same(data, set.data);
  const network = allowedNetwork(set.network, own.network, sameData, referee);
  const problem = {
    ...setUp,
    seed: referee.pick("network.seed", set.seed, own.seed),
    data,
    features: referee.pick("data.features", set.features, own.features),
    // Row numbers mean nothing for other data.
    split:
      !sameData && listsRows(set.split)
        ? own.split
        : referee.pick("data.split", set.split, own.split),
    scale: referee.pick("data.scale", set.scale, own.scale),
    network,
  };
  // Where the teacher left a default, it follows the student's network and method.
  const usual = resolved(problem).settings.training;
  const method = referee.pick("training.method", usual.method, own.training.method);
  const withMethod = { ...problem, training: { ...problem.training, method } };
  const training = method === usual.method ? usual : resolved(withMethod).settings.training;
  const allowed = { ...problem, training: allowedTraining(training, own.training, referee) };

  // After a rewind the file also holds changes that the run has not reached.
  const { epoch = 0, changes: recorded = [] } = checked;
  const made = recorded.filter((change) => change.epoch <= epoch);
  const changes = allowedChanges(made, sameData ? drawn : [], allowed, referee, engine);
  return { experiment: { ...allowed, changes, epoch }, broken: [...referee.broken] };
}

type Network = Settings["network"];

function allowedNetwork(set: Network, own: Network, sameData: boolean, referee: Referee): Network {
  const depth = referee.pick("network.layers", set.hidden.length, own.hidden.length);
  const hidden = Array.from({ length: depth }, (_, layer) => {
    // The page gives a new layer the size of the one before it.
    const size = set.hidden[layer] ?? set.hidden.at(-1) ?? 2;
    return referee.pick("network.neurons", size, own.hidden[layer] ?? size);
  });
  const sets = stretched(set.activations, depth);
  const owns = sets.map((name, layer) =>
    layer < own.hidden.length ? own.activations[layer] : name,
  );
  const activations = [
    ...referee.pick("network.activation", sets.slice(0, -1), owns.slice(0, -1)),
    ...referee.pick("network.activation.output", sets.slice(-1), own.activations.slice(-1)),
  ];
  // Given weights fit one shape and replace one draw, so the page drops them when either changes.
  const shape: Control[] = ["network.layers", "network.neurons", "data.features"];
  const reshapes = !sameData || shape.some((control) => referee.isOpen(control));
  const redraws = reshapes || referee.isOpen("network.seed") || referee.isOpen("network.init");
  const given = <T>(teachers: T, students: T, mayDrop: boolean): T | undefined => {
    const kept =
      mayDrop && students === undefined
        ? undefined
        : referee.pick("network.weights", teachers, students);
    return kept === teachers && !same(hidden, set.hidden) ? undefined : kept;
  };
  return {
    hidden,
    activations,
    init: referee.pick("network.init", set.init, own.init),
    range: referee.pick("network.init", set.range, own.range),
    weights: given(set.weights, own.weights, redraws),
    free: given(set.free, own.free, reshapes),
  };
}

function allowedTraining(set: Training, own: Training, referee: Referee): Training {
  const training = { ...set };
  // The page leaves cross-entropy as soon as the output is no probability.
  const leftEntropy = set.loss === "crossentropy" && own.loss === "mse";
  if (leftEntropy && referee.isOpen("network.activation.output")) training.loss = "mse";
  // Parameters that were chosen for a forbidden method say nothing about this one.
  for (const name of own.method === set.method ? Object.keys(set) : []) {
    if (name === "method") continue;
    training[name] = referee.pick(`training.${name}`, finite(training[name]), finite(own[name]));
  }
  return training;
}

/** "Never" is written either way. */
function finite(value: Training[string]): Training[string] {
  return value === Infinity ? Number.MAX_VALUE : value;
}
