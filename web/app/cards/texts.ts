import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    about: (name: string) => `About ${name}`,
    method: "Training function",
    activation: "Activation",
    when: "When to use it",
    close: "Close",
    net: "Net input n",
    output: "Output a",
    slope: "Slope",
    summary: (name: string, from: string, to: string) =>
      `${name} gives ${from} at n = −5 and ${to} at n = 5.`,
  },
  zh: {
    about: (name) => `${name} 简介`,
    method: "训练函数",
    activation: "激活函数",
    when: "适用场合",
    close: "关闭",
    net: "净输入 n",
    output: "输出 a",
    slope: "导数",
    summary: (name, from, to) => `${name} 在 n = −5 处为 ${from}，在 n = 5 处为 ${to}。`,
  },
});
