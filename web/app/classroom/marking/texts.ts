import { defineTexts } from "../../ui/texts";

export const texts = defineTexts({
  en: {
    yourExercise: "1. Your exercise",
    markingBy: (title: string) => `Goals and locks come from “${title}”.`,
    usePublished: (title: string) => `Use “${title}”`,
    forget: "Remove",
    noExercise:
      "Without it, each hand-in supplies its own goals and locks, which a student can edit.",
    handIns: "2. The hand-ins",
    choose: "Choose files",
    drop: "or drop them here",
    paste: "or paste hand-ins that were sent as text",
    pasted: (number: number) => `Pasted ${number}`,
    progress: (done: number, all: number) => `Marking: ${done} of ${all}`,
    summary: (all: number, passed: number, failed: number) =>
      `${all} in all: ${passed} passed, ${failed} not passed, ${all - passed - failed} not marked`,
    csv: "Download CSV",
    clear: "Clear",
    allow: (seconds: number) => `Allow slow replays ${seconds} s`,
    sheet: "Grade sheet",
    provesHeading: "What replay proves",
    proves:
      "Each hand-in is trained again here from its settings, within your locks, and is scored on " +
      "that run. “Agrees” means that those settings give exactly the weights and figures claimed.",
    cannot:
      "It cannot prove who did the work, how many tries it took, or who wrote the answers. " +
      "Identical runs may be copies, or just the same choices from the same seed.",
    back: "Back to the sheet",
    previous: "Previous",
    next: "Next",
    asHandedIn: "The lab shows the run as handed in. These goals were scored within your locks.",
    noAnswer: "(no answer)",
  },
  zh: {
    yourExercise: "1. 你布置的练习",
    markingBy: (title) => `目标和锁定项以“${title}”为准。`,
    usePublished: (title) => `使用“${title}”`,
    forget: "移除",
    noExercise: "若不提供，将按各份作业自带的目标和锁定项批改，而学生可以改动这些内容。",
    handIns: "2. 学生的作业",
    choose: "选择文件",
    drop: "或将文件拖到此处",
    paste: "或粘贴以文本形式提交的作业",
    pasted: (number) => `粘贴 ${number}`,
    progress: (done, all) => `正在批改：${done} / ${all}`,
    summary: (all, passed, failed) =>
      `共 ${all} 份：通过 ${passed} 份，未通过 ${failed} 份，未能批改 ${all - passed - failed} 份`,
    csv: "下载 CSV",
    clear: "清空",
    allow: (seconds) => `将复现时限放宽到 ${seconds} 秒`,
    sheet: "成绩表",
    provesHeading: "复现能证明什么",
    proves:
      "每份作业都会按其设置、在你锁定的范围内于本机重新训练，并以这次训练的结果评分。" +
      "“一致”表示这些设置恰好能得到作业所报的权值和指标。",
    cannot:
      "复现不能证明作业出自何人、尝试了多少次，也不能证明回答由谁所写。" +
      "结果雷同可能是抄袭，也可能只是在同一随机种子下作了相同的选择。",
    back: "返回成绩表",
    previous: "上一份",
    next: "下一份",
    asHandedIn: "实验台显示的是作业原样的训练；以上目标则按你锁定的设置评定。",
    noAnswer: "（未作答）",
  },
});
