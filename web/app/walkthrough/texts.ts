import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    sample: (count: string) => `Sample (of ${count})`,
    rate: "Rate η",
    decimals: "Decimals",
    back: "Back",
    next: "Next",
    all: "All steps",
    steps: "Steps",
    firstNeuron: (count: string) => `From neuron (of ${count})`,
    titles: {
      sample: () => "Sample",
      forward: (layer: number) => `Forward ${layer}`,
      error: () => "Error",
      backward: (layer: number) => `Backward ${layer}`,
      update: (layer: number) => `Update ${layer}`,
    },
    explanations: {
      sample: "The network gets the inputs x, and should answer with the targets t.",
      forward:
        "Each neuron adds up its weighted inputs and its bias, and passes that net input n through its activation f.",
      error: "The error e is what the output lacks. The loss E sums it up in one number.",
      backward:
        "A neuron's δ is the slope of E against its net input. Times an input, it gives the gradient of that input's weight.",
      update:
        "Each weight moves against its gradient; a tilde marks its new value. All gradients come from the old weights.",
    },
    row: (row: string) => `Row ${row} of the data.`,
    scaled: "These are the scaled values that the network sees.",
    scope:
      "One step of plain gradient descent on this sample alone. It does not change the network. Results come from unrounded numbers.",
    held: "held fixed",
    firstInputs: (shown: number, count: string) =>
      `Only the first ${shown} of ${count} are written out.`,
    tooLarge: (most: string) =>
      `A walk-through takes networks of up to ${most} weights. Make the hidden layers smaller.`,
    sketch: "The network, with the values found so far.",
  },
  zh: {
    sample: (count) => `样本（共 ${count} 个）`,
    rate: "学习率 η",
    decimals: "小数位数",
    back: "上一步",
    next: "下一步",
    all: "全部步骤",
    steps: "步骤",
    firstNeuron: (count) => `起始神经元（共 ${count} 个）`,
    titles: {
      sample: () => "样本",
      forward: (layer) => `正向 第 ${layer} 层`,
      error: () => "误差",
      backward: (layer) => `反向 第 ${layer} 层`,
      update: (layer) => `修正 第 ${layer} 层`,
    },
    explanations: {
      sample: "网络的输入为 x，期望输出为 t。",
      forward: "每个神经元把输入加权求和并加上偏置，得到净输入 n，再经激活函数 f 得到输出。",
      error: "误差 e 是期望输出与实际输出之差，损失 E 把它汇总为一个数。",
      backward: "神经元的 δ 是 E 对其净输入的偏导数。δ 乘以某个输入，就是相应权值的梯度。",
      update: "每个权值沿梯度的反方向修正，带波浪号的是新值。所有梯度都按修正前的权值计算。",
    },
    row: (row) => `数据的第 ${row} 行。`,
    scaled: "以下是归一化之后送入网络的数值。",
    scope: "这里只对该样本演算一步标准梯度下降，不会改变网络。各结果均由未经舍入的数值算得。",
    held: "保持不变",
    firstInputs: (shown, count) => `共 ${count} 项，只列出前 ${shown} 项。`,
    tooLarge: (most) => `逐步演算最多支持 ${most} 个权值，请减少隐含层神经元。`,
    sketch: "网络结构及目前已算出的数值。",
  },
});
