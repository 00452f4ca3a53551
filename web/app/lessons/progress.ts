import * as v from "valibot";
import type { Lesson, Task } from "../../lib/lessons/types";

const KEY = "backprop-lab.lessons";
const VERSION = 1;

const versioned = v.object({ version: v.number() });
const stored = v.object({ student: v.string(), done: v.array(v.string()) });

const idOf = (lesson: Lesson, task: Task): string => `${lesson.name}/${task.name}`;

/** The tasks that a student has done. */
export class Progress {
  student = "";
  /** Why progress will be lost when the page closes, though it was meant to be kept. */
  trouble?: "denied" | "newer";
  private done = new Set<string>();

  /** Only the full page may keep it in the browser. */
  constructor(private readonly kept: boolean) {
    this.read();
  }

  get isEmpty(): boolean {
    return this.done.size === 0 && !this.student;
  }

  has(lesson: Lesson, task: Task): boolean {
    return this.done.has(idOf(lesson, task));
  }

  count(lesson: Lesson): number {
    return lesson.tasks.filter((task) => this.has(lesson, task)).length;
  }

  add(lesson: Lesson, task: Task): void {
    this.update(() => this.done.add(idOf(lesson, task)));
  }

  /** Another name means other numbers, so that lesson starts over. */
  rename(student: string, lesson: Lesson): void {
    this.update(() => {
      this.student = student;
      for (const task of lesson.tasks) this.done.delete(idOf(lesson, task));
    });
  }

  clear(): void {
    this.update(() => {
      this.student = "";
      this.done.clear();
    });
  }

  /** Reads first, since another tab may have written since. */
  private update(change: () => void): void {
    this.read();
    change();
    const record = { version: VERSION, student: this.student, done: [...this.done] };
    this.withStorage((storage) =>
      this.isEmpty ? storage.removeItem(KEY) : storage.setItem(KEY, JSON.stringify(record)),
    );
  }

  private read(): void {
    this.withStorage((storage) => {
      const json = v.safeParse(v.pipe(v.string(), v.parseJson()), storage.getItem(KEY)).output;
      if (v.is(versioned, json) && json.version > VERSION) {
        this.trouble = "newer";
        return;
      }
      const { student, done } = v.is(stored, json) ? json : { student: "", done: [] };
      this.student = student;
      this.done = new Set(done);
    });
  }

  private withStorage(use: (storage: Storage) => void): void {
    try {
      if (this.kept && !this.trouble) use(localStorage);
    } catch {
      this.trouble = "denied";
    }
  }
}
