import { openClassroom } from "../classroom/entry";
import { keepWork } from "../keep/service";
import { followLessonLinks } from "../lessons/entry";
import type { Lab } from "../state/lab";
import { describeDocument, keepPreferences } from "./preferences";

/**
 * Work that only the full page may do: on the URL, storage or global keys. It ends when `signal`
 * aborts. One that calls `lab.load` at once takes the place of the default experiment.
 */
export type PageService = (lab: Lab, signal: AbortSignal) => void;

export const pageServices: PageService[] = [
  keepPreferences,
  describeDocument,
  followLessonLinks,
  openClassroom,
  keepWork,
];
