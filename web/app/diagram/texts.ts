import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    heading: "Network",
    summary: (sizes: string, activations: string[]) =>
      `A ${sizes} network with ${activations.join(", ")}. Each neuron opens its weights.`,
    positive: "Positive",
    negative: "Negative",
    inputs: "Input",
    hidden: (neuron: number) => `Hidden neuron ${neuron}`,
    deep: (layer: number, neuron: number) => `Layer ${layer}, neuron ${neuron}`,
    output: "Output",
    layer: (layer: number) => `Layer ${layer}`,
    sampled: "sampled",
    bias: "Bias",
    isCut: "cut",
    hint: "Select a neuron or a line.",
    mapHint: "A row is a neuron, a column an input. Select a weight to see it.",
    sum: "Show the sum",
    columns: ["To", "From", "Weight"],
  },
  zh: {
    heading: "网络结构",
    summary: (sizes, activations) =>
      `${sizes} 网络，激活函数为 ${activations.join("、")}。选择神经元可查看其权值。`,
    positive: "正",
    negative: "负",
    inputs: "输入",
    hidden: (neuron) => `隐含神经元 ${neuron}`,
    deep: (layer, neuron) => `第 ${layer} 层神经元 ${neuron}`,
    output: "输出",
    layer: (layer) => `第 ${layer} 层`,
    sampled: "抽样",
    bias: "偏置",
    isCut: "已断开",
    hint: "可点选神经元或连线。",
    mapHint: "每行一个神经元，每列一个输入。点选可查看权值。",
    sum: "显示叠加",
    columns: ["终点", "起点", "权值"],
  },
});
