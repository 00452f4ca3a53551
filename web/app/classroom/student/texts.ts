import { defineTexts } from "../../ui/texts";

export const texts = defineTexts({
  en: {
    name: "Your name or student number",
    ownSeed: "Type this first: it decides your starting weights.",
    allMet: "Every goal is met. Hand in this run.",
    handInHint: "The hand-in holds your answers and the run as it stands now.",
    download: "Download hand-in",
    copy: "Copy as text",
    needsName: "Type your name or student number first.",
    needsTraining: "Your name gave you new starting weights. Train again before you hand in.",
    broken: (names: string[]) =>
      `This run changes what the exercise fixes, and would not pass: ${names.join(", ")}.`,
    restart: "Restore the settings",
    clear: "Clear my work",
    confirmClear: "Clear your name, answers and run from this browser?",
    close: "Another exercise",
  },
  zh: {
    name: "姓名或学号",
    ownSeed: "请先填写：你的初始权值由它决定。",
    allMet: "全部目标均已达成，可以提交了。",
    handInHint: "作业中包含你的回答和当前的训练结果。",
    download: "下载作业文件",
    copy: "复制为文本",
    needsName: "请先填写姓名或学号。",
    needsTraining: "初始权值已按你的姓名重新生成，请重新训练后再提交。",
    broken: (names) => `本次训练改动了练习锁定的内容，无法通过：${names.join("、")}。`,
    restart: "恢复初始设置",
    clear: "清除我的作答",
    confirmClear: "要从本浏览器中清除你的姓名、回答和训练结果吗？",
    close: "打开其他练习",
  },
});
