/** Goals in words, in English and Chinese. */
import type { Part } from "../experiment/types";
import type { Language } from "../language";
import type { Stop } from "../run/types";
import type { Figure, Goal, GoalResult, Measure, RunMeasure } from "./goals";

const en = {
  run: {
    error: "Training error",
    epochs: "Epochs",
    neurons: "Hidden neurons",
    layers: "Hidden layers",
  } satisfies Record<RunMeasure, string>,
  parts: { train: "Training ", validation: "Validation ", test: "Test " },
  figures: {
    accuracy: "accuracy",
    wrong: "rows misclassified",
    rmse: "RMSE",
    mse: "MSE",
    mae: "MAE",
    r2: "R²",
  } satisfies Record<Figure, string>,
  stop: "Reason for stopping",
  stops: {
    goal: "error goal reached",
    epochs: "last epoch reached",
    min_grad: "gradient too small",
    mu_max: "mu too large",
    min_step: "step too small",
    validation: "validation error rose",
    time: "time ran out",
    diverged: "diverged",
  } satisfies Record<Stop, string>,
  stopsWith: (reason: string) => `Training stops: ${reason}`,
  atLeast: (name: string, min: string) => `${name} at least ${min}`,
  atMost: (name: string, max: string) => `${name} at most ${max}`,
  exactly: (name: string, value: string) => `${name} exactly ${value}`,
  between: (name: string, min: string, max: string) => `${name} from ${min} to ${max}`,
};

const zh: typeof en = {
  run: { error: "训练误差", epochs: "训练轮数", neurons: "隐含层神经元数", layers: "隐含层数" },
  parts: { train: "训练集", validation: "验证集", test: "测试集" },
  figures: {
    accuracy: "准确率",
    wrong: "错分样本数",
    rmse: "均方根误差",
    mse: "均方误差",
    mae: "平均绝对误差",
    r2: "决定系数",
  },
  stop: "停止原因",
  stops: {
    goal: "达到目标误差",
    epochs: "达到最大轮数",
    min_grad: "梯度过小",
    mu_max: "mu 过大",
    min_step: "步长过小",
    validation: "验证误差上升",
    time: "达到时间上限",
    diverged: "发散",
  },
  stopsWith: (reason) => `训练停止，原因为“${reason}”`,
  atLeast: (name, min) => `${name}不低于 ${min}`,
  atMost: (name, max) => `${name}不超过 ${max}`,
  exactly: (name, value) => `${name}等于 ${value}`,
  between: (name, min, max) => `${name}在 ${min} 至 ${max} 之间`,
};

const texts = { en, zh };

export function measureName(measure: Goal["measure"], language: Language): string {
  const t = texts[language];
  if (measure === "stop") return t.stop;
  const [part, figure] = measure.split(".") as [Part, Figure?];
  return figure ? t.parts[part] + t.figures[figure] : t.run[measure as RunMeasure];
}

export function stopName(stop: Stop, language: Language): string {
  return texts[language].stops[stop];
}

/** Such a measure is shown and typed in percent. */
export function isShare(measure: Goal["measure"]): boolean {
  return measure.endsWith(".accuracy");
}

function figureText(measure: Measure, value: number, digits: number): string {
  const rounded = (x: number): number => (Number.isInteger(x) ? x : Number(x.toPrecision(digits)));
  if (isShare(measure)) return `${rounded(value * 100)}%`;
  return value > 0 && value < 1e-4 ? rounded(value).toExponential() : String(rounded(value));
}

export function describeGoal(goal: Goal, language: Language): string {
  const t = texts[language];
  if (goal.measure === "stop") return t.stopsWith(t.stops[goal.is]);
  const name = measureName(goal.measure, language);
  const [min, max] = [goal.min, goal.max].map((bound) =>
    bound === undefined ? "" : figureText(goal.measure, bound, 12),
  );
  if (min && max) return min === max ? t.exactly(name, min) : t.between(name, min, max);
  return min ? t.atLeast(name, min) : t.atMost(name, max);
}

/** What the run has reached, such as "96.7%". */
export function describeValue(
  { goal, value }: Omit<GoalResult, "met">,
  language: Language,
): string {
  if (value === null) return "–";
  if (typeof value === "string") return stopName(value, language);
  return figureText(goal.measure as Measure, value, 4);
}
