import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    sets: "Data sets",
    close: "Close",
    parameters: {
      count: "Samples",
      noise: "Noise",
      wrong_labels: "Share of wrong labels",
      frequency: "Frequency",
      classes: "Classes",
    },
    redraw: "New random sample",
    features: "Extra inputs",
    testPoints: "Show test points",
    hardBoundary: "Hard boundary",
    formula: "Formula",
    formulaField: "Formula in x",
    apply: "Apply",
    from: "x from",
    to: "x to",
    leftOut: (count: number) => `Points left out, where the formula has no value: ${count}.`,
    faults: {
      syntax: () =>
        "This is not a whole formula. Check its brackets and signs, as in 2 sin(x) + x^2.",
      unknown: (name: string, known: string) =>
        `“${name}” is not known. Use x, pi, e, + − * / ^ and ${known}.`,
      call: (name: string) => `“${name}” takes one value in brackets, as in ${name}(x).`,
      "no-values": () => "The formula has no real values in this range of x.",
      range: () => "“x from” must be less than “x to”.",
    },
  },
  zh: {
    sets: "数据集",
    close: "关闭",
    parameters: {
      count: "样本数",
      noise: "噪声",
      wrong_labels: "错误标签比例",
      frequency: "频率",
      classes: "类别数",
    },
    redraw: "重新随机抽样",
    features: "附加输入",
    testPoints: "显示测试样本",
    hardBoundary: "硬边界",
    formula: "自定义函数",
    formulaField: "关于 x 的表达式",
    apply: "应用",
    from: "x 的下限",
    to: "x 的上限",
    leftOut: (count) => `函数在 ${count} 个点上没有定义，已略去这些点。`,
    faults: {
      syntax: () => "表达式不完整，请检查括号和运算符，例如 2 sin(x) + x^2。",
      unknown: (name, known) => `无法识别“${name}”。可以使用 x、pi、e、+ − * / ^ 以及 ${known}。`,
      call: (name) => `“${name}”后面的括号中应有一个自变量，例如 ${name}(x)。`,
      "no-values": () => "函数在 x 的这个区间内没有实数值。",
      range: () => "x 的下限必须小于上限。",
    },
  },
});
