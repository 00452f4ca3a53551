import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createContext, Script } from "node:vm";
import { exerciseFormat, parseExercise, type Exercise } from "../lib/classroom/documents";
import { markSubmission, replaySeconds, TooSlow } from "../lib/classroom/mark";
import type { Replayer, Row, Submission } from "../lib/classroom/mark";
import { replay, type Replay } from "../lib/classroom/replay";
import { sheetCsv, sheetLines } from "../lib/classroom/sheet";
import { compileEngine } from "../lib/engine/binary";
import { startEngine, type Engine } from "../lib/engine/engine";
import { ExperimentError, unexpected } from "../lib/experiment/error";
import { createRun } from "../lib/index";
import { readSaved } from "../lib/saved";

const options = {
  exercise: { type: "string" },
  seconds: { type: "string", default: String(replaySeconds) },
  lang: { type: "string", default: "en" },
} as const;

export async function gradeCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { lang } = values;
  const seconds = Number(values.seconds);
  if (positionals.length === 0) throw new Error("grade takes one or more hand-ins or folders");
  if (lang !== "en" && lang !== "zh") throw unexpected("--lang", "en or zh", lang);
  if (!(seconds > 0 && seconds <= 3600)) {
    throw unexpected("--seconds", "a number above 0 up to 3600", values.seconds);
  }
  const exercise = values.exercise === undefined ? undefined : await readExercise(values.exercise);
  if (!exercise)
    console.error("Note: without --exercise, each hand-in supplies its own goals and locks.");

  const replayer = limitedReplayer(seconds);
  const rows: Row[] = [];
  for (const path of positionals) {
    for (const file of await filesAt(path)) {
      rows.push(await markSubmission(await submissionAt(file), replayer, exercise));
    }
  }
  process.stdout.write(sheetCsv(sheetLines(rows, lang), lang));
}

/** A fault in the teacher's file ends the command, or every student would be blamed for it. */
async function readExercise(file: string): Promise<Exercise> {
  try {
    const exercise = parseExercise(readSaved(exerciseFormat, await readFile(file)));
    (await createRun(exercise.experiment)).dispose();
    return exercise;
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** A folder stands for all the files under it. */
async function filesAt(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true, recursive: true }).catch(() => null);
  const files = entries?.filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."));
  return files?.map((entry) => join(entry.parentPath, entry.name)).sort() ?? [path];
}

async function submissionAt(file: string): Promise<Submission> {
  const found = await stat(file).catch(() => null);
  const read = (): Promise<Uint8Array> => {
    // A pipe or a device may never end.
    if (found && !found.isFile()) throw new Error("This is not an ordinary file.");
    return readFile(file);
  };
  return { name: file, size: found?.size ?? 0, read };
}

/** A script's time-out is the one thing that interrupts an epoch on the same thread. */
function limitedReplayer(seconds: number): Replayer {
  const script = new Script("work()");
  const context = createContext();
  let engine: Engine | undefined;
  return async (order) => {
    const current = (engine ??= await startEngine(await compileEngine()));
    context.work = () => replay(current, order);
    try {
      return script.runInContext(context, { timeout: Math.ceil(seconds * 1000) }) as Replay;
    } catch (error) {
      // An engine that was stopped halfway cannot be trusted.
      if (!(error instanceof ExperimentError)) engine = undefined;
      const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw timedOut ? new TooSlow(seconds) : error;
    }
  };
}
