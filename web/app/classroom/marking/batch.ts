/** The hand-ins that are being marked. They outlive the view, so that marking goes on unseen. */
import type { Exercise } from "../../../lib/classroom/documents";
import { handInPrefix, markSubmission, replaySeconds, TooSlow } from "../../../lib/classroom/mark";
import type { Replayer, Row, Submission } from "../../../lib/classroom/mark";
import { JOB_WORKERS, runJob } from "../../pool/run-job";

export function fileSubmission(file: File): Submission {
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  return { name: file.name, size: file.size, read };
}

/** Pasted text is one file's JSON, or any number of copied hand-ins with other words between. */
export function pastedTexts(text: string): string[] {
  const copied = text.split(handInPrefix).slice(1);
  const isJson = text.trimStart().startsWith("{");
  return copied.length > 0 && !isJson ? copied.map((rest) => handInPrefix + rest) : [text];
}

function limitedReplayer(seconds: number, cancelled: AbortSignal): Replayer {
  return async (order) => {
    const limit = new AbortController();
    const abort = (): void => limit.abort(new TooSlow(seconds));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onProgress = (): unknown => (timer = setTimeout(abort, 1000 * seconds));
    cancelled.addEventListener("abort", abort);
    try {
      return await runJob("replayHandIn", order, { signal: limit.signal, onProgress });
    } finally {
      clearTimeout(timer);
      cancelled.removeEventListener("abort", abort);
    }
  };
}

export class Batch {
  exercise?: Exercise;
  seconds = replaySeconds;
  submissions: Submission[] = [];
  onChange = (): void => undefined;
  private readonly marked = new Map<Submission, Row>();
  private marking = new AbortController();

  /** Those marked so far, in the order given. */
  get rows(): Row[] {
    return this.submissions.flatMap((submission) => this.marked.get(submission) ?? []);
  }

  add(submissions: Submission[]): void {
    this.submissions = [...this.submissions, ...submissions];
    this.markTheRest();
  }

  clear(): void {
    this.submissions = [];
    this.useExercise(this.exercise);
  }

  useExercise(exercise?: Exercise): void {
    this.exercise = exercise;
    this.marked.clear();
    this.markTheRest();
  }

  /** Gives the replays that ran out of time another go. */
  allow(seconds: number): void {
    this.seconds = seconds;
    for (const { submission, error } of this.rows) {
      if (error instanceof TooSlow) this.marked.delete(submission);
    }
    this.markTheRest();
  }

  private markTheRest(): void {
    this.marking.abort();
    const { signal } = (this.marking = new AbortController());
    const replayer = limitedReplayer(this.seconds, signal);
    const waiting = this.submissions.filter((each) => !this.marked.has(each)).values();
    // A few at a time, or every file would be in memory at once.
    const lane = async (): Promise<void> => {
      for (const submission of waiting) {
        const row = await markSubmission(submission, replayer, this.exercise);
        if (signal.aborted) return;
        this.marked.set(submission, row);
        this.onChange();
      }
    };
    for (let i = 0; i < 2 * JOB_WORKERS; i++) void lane();
    this.onChange();
  }
}
