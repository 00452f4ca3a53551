/** What a teacher can lock or hide, under the ids that the page's controls carry. */
import type { Exercise } from "./documents";

export const accesses = ["open", "locked", "hidden"] as const;
/** A hidden control is locked too. */
export type Access = (typeof accesses)[number];

/** Each training parameter is a control as well, such as `training.lr`. */
export const settingControls = [
  "data.set",
  "data.points",
  "data.split",
  "data.features",
  "data.scale",
  "network.layers",
  "network.neurons",
  "network.activation",
  "network.activation.output",
  "network.init",
  "network.seed",
  "network.weights",
  "training.method",
  "training.loss",
  "training.precision",
] as const;

export type SettingControl = (typeof settingControls)[number];
export type Control = SettingControl | `training.${string}`;

/** A control, a tool, or a whole group of either. */
export function isControl(id: string): boolean {
  const isSetting = (settingControls as readonly string[]).includes(id);
  return isSetting || /^(data|network|(training|tool)(\.\w+)?)$/.test(id);
}

export type Rules = Pick<Exercise, "controls" | "goals" | "ownSeed">;

/** A control's own entry decides. Without one it follows its group, unless it is guarded. */
export function accessTo(id: string, rules: Rules): Access {
  const own = rules.controls[id];
  const group = id.includes(".") ? accessTo(id.slice(0, id.lastIndexOf(".")), rules) : "open";
  const access = own ?? group;
  const mustLock = (id === "network.seed" && rules.ownSeed) || (!own && isGuarded(id, rules));
  return access === "open" && mustLock ? "locked" : access;
}

/** With any of these open, a student could bring the answer and train nothing. */
const shortcuts = ["data.set", "data.points", "data.split", "network.seed", "network.weights"];
/** These set the units of the training error. */
const errorUnits = ["training.loss", "data.scale", "network.activation.output"];

/** Whether changing the control could meet a goal without earning it. */
function isGuarded(id: string, { goals }: Rules): boolean {
  const mustReachGoal = goals.some((goal) => goal.measure === "stop" && goal.is === "goal");
  const readsError = mustReachGoal || goals.some((goal) => goal.measure === "error");
  return (
    shortcuts.includes(id) ||
    (readsError && errorUnits.includes(id)) ||
    (mustReachGoal && id === "training.goal")
  );
}
