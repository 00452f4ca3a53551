/** From what the user chose to the experiments that race. */
import { patched } from "../../lib/experiment/patch";
import { stretched } from "../../lib/experiment/network";
import { restarted } from "../../lib/experiment/restart";
import type { Experiment, Loss, Settings } from "../../lib/experiment/types";
import type { Lab } from "../state/lab";
import { setActivation } from "../state/patch";
import type { Slice } from "../state/store";

/** What can be compared, with the control that sets it in the playground. */
export const SUBJECTS = {
  method: "training.method",
  activation: "network.activation",
  rate: "training.lr",
  size: "network.neurons",
} as const;
export type Subject = keyof typeof SUBJECTS;

export interface CompareChoices {
  subject: Subject;
  values: Record<Subject, string[]>;
  seeds: number;
  /** The playground's until they are typed. */
  goal?: number;
  epochs?: number;
}

export const compareChoices: Slice<CompareChoices> = {
  initial: {
    subject: "method",
    values: {
      method: ["traingd", "traingdm", "trainrp", "trainscg", "trainlm"],
      activation: ["logsig", "tansig", "poslin"],
      rate: ["0.001", "0.01", "0.1", "1"],
      size: ["1", "2", "5", "10"],
    },
    seeds: 10,
  },
};

export interface Plan {
  subject: Subject;
  entrants: { value: string; experiment: Experiment }[];
  seeds: number[];
  loss: Loss;
  goal: number;
  hasClasses: boolean;
  /** The playground's controls that the race sets otherwise, besides the seed. */
  changed: string[];
}

function variant(subject: Subject, value: string, settings: Settings): Experiment {
  const { hidden, activations } = settings.network;
  switch (subject) {
    case "method":
      return { training: { method: value } };
    case "rate":
      return { training: { lr: Number(value) } };
    case "activation":
      if (hidden.length === 0) return setActivation(settings, 0, value);
      return { network: { activations: [...hidden.map(() => value), ...activations.slice(-1)] } };
    case "size": {
      const sizes = new Array<number>(hidden.length || 1).fill(Number(value));
      const layers = { hidden: sizes, activations: stretched(activations, sizes.length) };
      return { network: { ...layers, weights: undefined, free: undefined } };
    }
  }
}

export function planRace(lab: Lab): Plan {
  const { settings, problem } = lab.info!;
  const training = lab.training!;
  const { subject, values, seeds, ...limits } = lab.get(compareChoices);
  const { goal = Number(training.goal), epochs = Number(training.epochs) } = limits;
  const patches = values[subject].map((value) => variant(subject, value, settings));

  // Errors can be compared only under one loss, so if one entrant needs a squared loss, all get it.
  const squaredOnly = lab.catalog!.methods.filter((m) => m.leastSquares).map((m) => m.name);
  const needsSquares = patches.some(
    ({ training: own }) => own?.loss === "mse" || squaredOnly.includes(own?.method ?? ""),
  );
  const loss = training.loss === "crossentropy" && needsSquares ? "mse" : training.loss;
  const shared = { loss, goal, epochs };
  // Given weights would make every seed start alike.
  const redrawn = seeds > 1 && settings.network.weights !== undefined;
  const base = patched(restarted(lab.experiment), {
    training: shared,
    ...(redrawn && { network: { weights: undefined } }),
  });

  const changed: string[] = Object.entries(shared).flatMap(([name, value]) =>
    value === training[name] ? [] : `training.${name}`,
  );
  if (redrawn) changed.push("network.seed");
  const hasHidden = settings.network.hidden.length > 0;
  if (!hasHidden && subject === "size") changed.push("network.layers");
  changed.push(
    !hasHidden && subject === "activation" ? "network.activation.output" : SUBJECTS[subject],
  );
  return {
    subject,
    entrants: values[subject].map((value, i) => ({ value, experiment: patched(base, patches[i]) })),
    seeds: Array.from({ length: seeds }, (_, i) => settings.seed + i),
    loss,
    goal,
    hasClasses: problem.task !== "regression",
    changed,
  };
}
