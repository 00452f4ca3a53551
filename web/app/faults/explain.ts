import { SavedError } from "../../lib/saved/error";
import { fillMessage, type TableNote } from "../../lib/table/messages";
import type { Language } from "../ui/texts";
import { inChinese } from "./refusals";
import { savedTexts } from "./saved-texts";
import { tableTexts } from "./table-texts";

/** Any error, or a note about a table, in the page's language. */
export function explain(fault: { message: string } | TableNote, language: Language): string {
  if (fault instanceof SavedError) return savedTexts[language][fault.code](fault.subject);
  if ("parameters" in fault) return fillMessage(tableTexts[language][fault.code], fault.parameters);
  return language === "zh" ? inChinese(fault.message) : fault.message;
}
