/** Divides a lesson's Markdown file at its headings. */
import type { TaskText } from "./types";

export interface LessonText {
  title: string;
  summary: string;
  introduction: string;
  tasks: Record<string, TaskText>;
}

/** The text before the first heading of this level, and the text under each. */
function sections(markdown: string, level: number): [lead: string, Record<string, string>] {
  const [lead, ...rest] = markdown.split(new RegExp(`^#{${level}} (.+)$`, "m"));
  const parts: Record<string, string> = {};
  for (let i = 0; i < rest.length; i += 2) parts[rest[i].trim()] = rest[i + 1].trim();
  return [lead.trim(), parts];
}

function taskText(markdown: string): TaskText {
  const [prompt, { choices = "", hint = "", why = "" }] = sections(markdown, 3);
  return { prompt, choices: choices.match(/(?<=^- ).+/gm) ?? [], hint, why };
}

export function readLessonText(markdown: string): LessonText {
  const [lead, tasks] = sections(markdown, 2);
  const [heading, summary, ...paragraphs] = lead.split(/(?:\r?\n){2}/);
  return {
    title: heading.replace("# ", ""),
    summary,
    introduction: paragraphs.join("\n\n"),
    tasks: Object.fromEntries(Object.entries(tasks).map(([name, text]) => [name, taskText(text)])),
  };
}
