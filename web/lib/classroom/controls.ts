/** What a teacher can lock or hide, under the ids that the page's controls carry. */
import type { Language } from "../language";
import type { Exercise } from "./documents";

export const accesses = ["open", "locked", "hidden"] as const;
/** A hidden control is locked too. */
export type Access = (typeof accesses)[number];

/** Each training parameter is a control as well, such as `training.lr`. */
export const settingControls = {
  "data.set": { en: "Data", zh: "数据" },
  "data.points": { en: "Adding and erasing points", zh: "增删样本点" },
  "data.split": { en: "Split", zh: "数据集划分" },
  "data.features": { en: "Extra inputs", zh: "附加输入特征" },
  "data.scale": { en: "Scaling", zh: "归一化" },
  "network.layers": { en: "Hidden layers", zh: "隐含层数" },
  "network.neurons": { en: "Neurons", zh: "神经元个数" },
  "network.activation": { en: "Activations", zh: "激活函数" },
  "network.activation.output": { en: "Output activation", zh: "输出层激活函数" },
  "network.init": { en: "How weights start", zh: "权值初始化方法" },
  "network.seed": { en: "New weights and seed", zh: "新权值与随机种子" },
  "network.weights": { en: "Editing weights", zh: "修改权值" },
  "training.method": { en: "Training function", zh: "训练函数" },
  "training.loss": { en: "Loss", zh: "损失函数" },
  "training.precision": { en: "Precision", zh: "计算精度" },
};

type SettingControl = keyof typeof settingControls;
export type Control = SettingControl | `training.${string}`;

/** A control, a tool, or a whole group of either. */
export function isControl(id: string): boolean {
  return (
    Object.hasOwn(settingControls, id) || /^(data|network|(training|tool)(\.[\w-]+)?)$/.test(id)
  );
}

/** A training parameter goes by its toolbox name, such as lr. */
export function controlName(control: Control, language: Language): string {
  return settingControls[control as SettingControl]?.[language] ?? control.replace("training.", "");
}

export type Rules = Pick<Exercise, "controls" | "goals" | "ownSeed" | "experiment">;

/** A control's own entry decides. Without one it follows its group, unless it is guarded. */
export function accessTo(id: string, rules: Rules): Access {
  const own = rules.controls[id];
  const group = id.includes(".") ? accessTo(id.slice(0, id.lastIndexOf(".")), rules) : "open";
  const access = own ?? group;
  const mustLock = (id === "network.seed" && rules.ownSeed) || (!own && isGuarded(id, rules));
  return access === "open" && mustLock ? "locked" : access;
}

/** The problem and its start. With one open, a student could bring the answer or an easier task. */
const shortcuts = [
  ...["data.set", "data.points", "data.split", "data.features"],
  ...["network.init", "network.seed", "network.weights"],
];
/** Another shape would drop weights that the teacher gave. */
const shape = ["network.layers", "network.neurons"];
/** These set the units of the training error. */
const errorUnits = ["training.loss", "data.scale", "network.activation.output"];

/** Whether changing the control could meet a goal without earning it. */
function isGuarded(id: string, { goals, experiment: { network } }: Rules): boolean {
  const mustReachGoal = goals.some((goal) => goal.measure === "stop" && goal.is === "goal");
  const readsError = mustReachGoal || goals.some((goal) => goal.measure === "error");
  return (
    shortcuts.includes(id) ||
    (Boolean(network?.weights ?? network?.free) && shape.includes(id)) ||
    (readsError && errorUnits.includes(id)) ||
    (mustReachGoal && id === "training.goal")
  );
}
