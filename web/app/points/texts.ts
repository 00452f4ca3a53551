import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    tools: "Point tools",
    add: (kind: string) => `Add ${kind}`.trim(),
    move: "Move",
    erase: "Erase",
    restore: "Undo every edit of the points, and start over",
    pad: "Points. The arrow keys move the cursor, and Enter uses the tool there.",
  },
  zh: {
    tools: "样本点工具",
    add: (kind) => `添加 ${kind}`.trim(),
    move: "移动",
    erase: "擦除",
    restore: "撤销对样本点的全部修改，并重新开始",
    pad: "样本点。用方向键移动光标，按回车键在光标处使用所选工具。",
  },
});
