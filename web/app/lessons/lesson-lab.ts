import type { RunFacts } from "../../lib/classroom/goals";
import { studentSeed } from "../../lib/classroom/student-seed";
import { patched } from "../../lib/experiment/patch";
import { checkRun, handyWeights, type RunCheck } from "../../lib/lessons/checks";
import { readCourse } from "../../lib/lessons/course";
import type { Lesson, Task } from "../../lib/lessons/types";
import type { Walkthrough } from "../../lib/run/types";
import type { Needs } from "../state/feed";
import { Lab } from "../state/lab";
import { choose } from "../surface/choices";
import { ask, type RunInfo } from "../worker/protocol";
import { openLesson } from "./entry";
import { Progress } from "./progress";

type Readings = Omit<RunFacts, "sizes"> & { walkthrough: Walkthrough };

/** The lab beside a lesson: it knows the task at hand, and checks it on every snapshot. */
export class LessonLab extends Lab {
  readonly lessons = readCourse();
  readonly progress: Progress;
  lesson?: Lesson;
  task?: Task;
  /** How the run stands against the task's goals. */
  check?: RunCheck;
  /** What the task's numbers are compared with. */
  walkthrough?: Walkthrough;
  /** Settles once the task's experiment has loaded. */
  prepared: Promise<void> = Promise.resolve();
  private loads = 0;

  constructor(readonly page: Lab) {
    super();
    this.progress = new Progress(page.ownsPage);
    // A lesson's error surface shows only the student's own path.
    choose(this, { methods: [] });
    this.watchers.add({
      needs: (info) => this.needs(info),
      receive: ({ answers }) => this.judge(answers),
    });
    page.subscribe((event) => event === "change" && this.followPage());
    this.followPage();
  }

  get isDone(): boolean {
    return !!this.lesson && !!this.task && this.progress.has(this.lesson, this.task);
  }

  /** True while a lesson waits for the name that its weights are drawn from. */
  get needsName(): boolean {
    return !!this.lesson?.personal && !this.progress.student;
  }

  goTo(task: Task): void {
    const tasks = this.lesson?.tasks ?? [];
    const carriesOn = !task.setup && this.task && tasks[tasks.indexOf(task) - 1] === this.task;
    this.task = task;
    this.check = undefined;
    if (carriesOn) this.refresh();
    else this.startOver();
    const hidden = new Set(task.panels.includes("transport") ? [] : ["panel.transport"]);
    this.present({ authored: { hidden, locked: new Set(), settings: new Set(task.controls) } });
  }

  /** Back to the experiment that the task starts from. */
  startOver(): void {
    const { lesson, task } = this;
    if (!lesson || !task) return;
    this.loads++;
    this.walkthrough = undefined;
    this.prepared = this.prepared
      .then(() => this.prepare(lesson, task))
      // The banner shows a failure.
      .catch(() => undefined)
      .then(() => {
        this.loads--;
        this.refresh();
      });
  }

  complete(): void {
    if (!this.lesson || !this.task || this.isDone) return;
    this.progress.add(this.lesson, this.task);
    this.emit("change");
    this.emit("task");
  }

  rename(student: string): void {
    if (!this.lesson || student === this.progress.student) return;
    this.progress.rename(student, this.lesson);
    this.goTo(this.lesson.tasks[0]);
  }

  clearProgress(): void {
    this.progress.clear();
    this.emit("change");
  }

  private async prepare({ personal }: Lesson, { experiment }: Task): Promise<void> {
    if (!personal) return void (await this.load(experiment));
    await this.load({ ...experiment, seed: studentSeed(this.progress.student) });
    const weights = handyWeights(await this.read(ask("weights")));
    await this.load(patched(experiment, { network: { weights } }));
  }

  private followPage(): void {
    const { language, theme } = this.page.presentation;
    const wanted = this.page.get(openLesson);
    const lesson = this.lessons.find(({ name, number }) => [name, `${number}`].includes(wanted));
    if (lesson !== this.lesson) {
      this.lesson = lesson;
      this.task = undefined;
      const tasks = lesson?.tasks ?? [];
      if (lesson) this.goTo(tasks.find((task) => !this.progress.has(lesson, task)) ?? tasks[0]);
    }
    this.present({ language, theme, unfolded: true });
  }

  private needs({ settings }: RunInfo): Needs {
    const { task, lesson } = this;
    if (task?.goals) return { status: ask("status"), metrics: ask("metrics") };
    if (!task?.numbers && !lesson?.personal) return {};
    return { walkthrough: ask("walkthrough", task?.row ?? 0, Number(settings.training.lr)) };
  }

  private judge({ status, metrics, walkthrough }: Partial<Readings> = {}): void {
    const { task, info } = this;
    // A snapshot of the run before must not pass the task that is still loading.
    if (this.loads > 0 || !task || !info) return;
    this.walkthrough = this.needsName ? undefined : walkthrough;
    if (!task.goals || !status || !metrics) return;
    this.check = checkRun(task, { status, metrics, sizes: info.problem.sizes }, info.settings);
    if (this.check.passed) this.complete();
  }
}

const lessonLabs = new WeakMap<Lab, LessonLab>();

export function lessonLabOf(page: Lab): LessonLab {
  if (!lessonLabs.has(page)) lessonLabs.set(page, new LessonLab(page));
  return lessonLabs.get(page)!;
}
