import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    heading: "Error by epoch",
    epoch: "Epoch",
    wrong: "Misclassified",
    previous: "Previous",
    rewind: "Rewind to epoch",
    drag: "Drag to rewind",
    summary: (first: string, last: string, epoch: string) =>
      `The training error went from ${first} to ${last} in ${epoch} epochs.`,
  },
  zh: {
    heading: "误差曲线",
    epoch: "训练轮数",
    wrong: "错分个数",
    previous: "上一次",
    rewind: "回退到指定轮数",
    drag: "拖动可回退",
    summary: (first, last, epoch) => `经过 ${epoch} 轮，训练误差由 ${first} 变为 ${last}。`,
  },
});
