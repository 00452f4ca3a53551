import { defineTexts } from "../ui/texts";

/** For each activation: what it does, and when to use it. */
export const activationTexts = defineTexts<Record<string, [how: string, when: string]>>({
  en: {
    logsig: [
      "A smooth step from 0 to 1. Its slope is at most ¼, and fades at both ends.",
      "For an output that is a probability, and for the textbook's hidden layers.",
    ],
    tansig: [
      "A smooth step from −1 to 1, centred on zero.",
      "The usual choice for hidden layers. It tends to learn faster than logsig.",
    ],
    bipolar: [
      "The logistic, stretched to run from −1 to 1. It equals tanh(n/2).",
      "For classes coded as +1 and −1.",
    ],
    purelin: [
      "Passes its net input on unchanged.",
      "For the output of a fit. In hidden layers it adds nothing: linear layers make one linear map.",
    ],
    hardlim: [
      "1 when the net input is at least zero, and otherwise 0. No error flows back through it.",
      "To set a perceptron or a logic gate by hand. Gradient methods cannot train it.",
    ],
    hardlims: [
      "+1 when the net input is at least zero, and otherwise −1. No error flows back through it.",
      "To set a perceptron for ±1 classes by hand. Gradient methods cannot train it.",
    ],
    radbas: [
      "A bump that is highest where the net input is zero.",
      "In a hidden layer, for local peaks and bands.",
    ],
    sin: [
      "A wave, which never saturates.",
      "In a hidden layer, for periodic data. It has many local minima, so try several starts.",
    ],
    atan: [
      "A smooth step from −π/2 to π/2, whose slope fades more slowly than tansig's.",
      "In a hidden layer whose tansig neurons saturate.",
    ],
    poslin: [
      "Zero for a negative net input, and linear above it. Fits are made of straight pieces.",
      "For deep or wide networks. A neuron that is negative on every sample stops learning.",
    ],
    satlin: [
      "Linear between 0 and 1, and flat outside.",
      "For an output that must stay within 0 and 1. It does not learn where it is flat.",
    ],
    softmax: [
      "Turns a layer's net inputs into probabilities that add up to 1. The curve is for two neurons, the other held at 0.",
      "For the output with several classes, together with cross-entropy.",
    ],
  },
  zh: {
    logsig: [
      "从 0 平滑上升到 1。导数最大为 ¼，两端趋于零。",
      "适合表示概率的输出，也是教材中常用的隐含层函数。",
    ],
    tansig: ["从 −1 平滑上升到 1，关于原点对称。", "隐含层的常用选择，通常比 logsig 学得快。"],
    bipolar: [
      "把对数 S 型函数拉伸到 −1 至 1，等于 tanh(n/2)。",
      "适合用 +1 和 −1 表示类别的问题。",
    ],
    purelin: [
      "把净输入原样输出。",
      "适合拟合问题的输出层。用于隐含层没有意义：多个线性层仍是一个线性映射。",
    ],
    hardlim: [
      "净输入不小于零时输出 1，否则输出 0。误差无法经它反向传播。",
      "适合手工设置感知器或逻辑门，不能用梯度法训练。",
    ],
    hardlims: [
      "净输入不小于零时输出 +1，否则输出 −1。误差无法经它反向传播。",
      "适合手工设置 ±1 两类的感知器，不能用梯度法训练。",
    ],
    radbas: ["钟形曲线，净输入为零时最大。", "用于隐含层，适合局部的峰和带状区域。"],
    sin: ["周期性起伏，不会饱和。", "用于隐含层，适合周期数据。局部极小点多，宜多试几组初始权值。"],
    atan: [
      "从 −π/2 平滑上升到 π/2，导数比 tansig 衰减得慢。",
      "隐含层的 tansig 神经元容易饱和时可以改用。",
    ],
    poslin: [
      "净输入为负时输出零，为正时原样输出，拟合结果是折线。",
      "适合较深或较宽的网络。对所有样本净输入都为负的神经元不再学习。",
    ],
    satlin: [
      "在 0 与 1 之间为线性，两侧为常数。",
      "适合必须限制在 0 至 1 的输出。在平坦段无法学习。",
    ],
    softmax: [
      "把一层的净输入变为总和为 1 的概率。图中为两个神经元、另一个净输入为 0 的情形。",
      "适合多分类的输出层，与交叉熵配合使用。",
    ],
  },
});
