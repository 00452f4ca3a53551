import { TooSlow } from "../../lib/classroom/mark";
import { explain as explainFault } from "../faults/explain";
import { defineTexts, type Language } from "../ui/texts";

export const texts = defineTexts({
  en: {
    tabs: { set: "Set an exercise", do: "Do an exercise", mark: "Mark hand-ins" },
    noExercise: "Open the exercise that your teacher gave you.",
    openFile: "Open exercise file",
    pasteLink: "or paste its link",
    goals: "Goals",
    untitled: "Exercise",
    copied: "Copied to the clipboard.",
    copyByHand: "Select this and copy it.",
    long: "This is long enough for chat and mail programs to cut it. Send the file instead.",
    notKept: "This browser is not keeping your work. Download it before you close the page.",
    tooSlow: (seconds: number) => `The replay did not finish within ${seconds} s.`,
  },
  zh: {
    tabs: { set: "布置练习", do: "做练习", mark: "批改作业" },
    noExercise: "请打开老师布置的练习。",
    openFile: "打开练习文件",
    pasteLink: "或粘贴练习链接",
    goals: "目标",
    untitled: "练习",
    copied: "已复制到剪贴板。",
    copyByHand: "请选中下面的内容并复制。",
    long: "内容较长，聊天软件或邮件可能将其截断，建议改发文件。",
    notKept: "浏览器未能保存当前内容，关闭页面前请先下载。",
    tooSlow: (seconds) => `复现未能在 ${seconds} 秒内完成。`,
  },
});

export function explain(error: Error, language: Language): string {
  const t = texts[language];
  return error instanceof TooSlow ? t.tooSlow(error.seconds) : explainFault(error, language);
}
