import type { Goal } from "../classroom/goals";
import type { Experiment } from "../experiment/types";
import type { Language } from "../language";

/** A task as `lesson.json` gives it. It has one of `answer`, `numbers` and `goals`. */
export interface TaskPlan {
  /** Its heading in the Markdown. */
  name: string;
  step: "predict" | "try" | "explain";
  /** Starts afresh, with these keys over the lesson's experiment. Otherwise the run carries on. */
  setup?: Experiment;
  /** Ids of the settings to show. */
  controls?: string[];
  /** In place of the lesson's. */
  panels?: string[];
  /** For a single neuron: a TeX label for the slider of each weight, and then of the bias. */
  sliders?: string[];

  /** The right choice, counted from 0. */
  answer?: number;

  /** What the student works out: a TeX label, and the value's path in the walk-through. */
  numbers?: Record<string, string>;
  /** The training row to walk through; 0 by default. */
  row?: number;

  goals?: Goal[];
  /** Training must have stopped, for any reason. */
  finished?: boolean;
  /** What must be chosen: any one of each list. Activations are joined, as in "tansig/logsig". */
  uses?: { method?: string[]; activations?: string[] };
}

/** The content of `lesson.json`. */
export interface LessonPlan {
  minutes: number;
  /** Its picture in the list: an SVG outline on a 24 × 24 grid. */
  sketch: string;
  experiment: Experiment;
  /** "transport", "network", "result", "curve", or the id of a tool. */
  panels: string[];
  /** The starting weights are drawn from the student's name. */
  personal?: boolean;
  tasks: TaskPlan[];
}

/** Markdown with `$…$` formulas. `{{path}}` stands for a value of the walk-through. */
export interface TaskText {
  prompt: string;
  choices: string[];
  hint: string;
  /** Shown once the task is done. */
  why: string;
}

export interface Task extends TaskPlan {
  /** The experiment that it starts from. Tasks that carry one run on share this object. */
  experiment: Experiment;
  controls: string[];
  panels: string[];
  text: Record<Language, TaskText>;
}

export interface Lesson {
  name: string;
  /** Its place in the course, from 1. */
  number: number;
  minutes: number;
  sketch: string;
  personal: boolean;
  title: Record<Language, string>;
  summary: Record<Language, string>;
  introduction: Record<Language, string>;
  /** What the lesson opens with. */
  experiment: Experiment;
  tasks: Task[];
}
