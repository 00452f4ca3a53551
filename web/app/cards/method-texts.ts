import { defineTexts } from "../ui/texts";

/** For each method: how it works, and when to use it. */
export const methodTexts = defineTexts<Record<string, [how: string, when: string]>>({
  en: {
    traingd: [
      "Steps straight down the gradient g, by a fixed rate.",
      "To learn the idea, and to check work done by hand. It is slow, and diverges if the rate is too high.",
    ],
    traingdm: [
      "Adds a share of the last step to each step down the gradient g, which evens out zigzags.",
      "When plain descent swings across a narrow valley. It bears a higher rate.",
    ],
    traingda: [
      "Tries a step down the gradient g. If the new error E′ is lower, the rate grows; if it is much higher, the step is rejected and the rate shrinks.",
      "When you do not know what rate to choose.",
    ],
    traingdx: [
      "Momentum with an adaptive rate. A step whose error E′ is much higher is rejected, and the momentum is dropped.",
      "Usually the quickest of the four descent methods, and gentle enough for early stopping.",
    ],
    trainrp: [
      "Uses only the sign of the gradient g. Each weight has its own step s, which grows while g agrees with the last gradient g⁻.",
      "For classification, and when saturated neurons make gradients tiny. It needs little memory and no rate.",
    ],
    traincgf: [
      "Searches along a direction d that mixes the gradient g with the last direction, so as not to undo earlier steps. g⁻ is the last gradient.",
      "For large networks: it keeps only a few vectors, and needs no rate.",
    ],
    traincgp: [
      "Conjugate gradients whose mix β depends on y, the change from the last gradient g⁻ to g. When progress stalls, d falls back to the gradient.",
      "For large networks. It often recovers from a poor direction sooner than Fletcher-Reeves.",
    ],
    traincgb: [
      "Conjugate gradients that restart when successive gradients g are far from perpendicular. y is the change in g; dₜ and yₜ are kept from the last restart.",
      "For large networks on which the other conjugate methods stall.",
    ],
    trainscg: [
      "Conjugate gradients without a line search. It measures the curvature H along the direction d and jumps to the bottom of that parabola; λ shortens doubtful jumps.",
      "A sound first choice for classification, and for networks too large for Levenberg-Marquardt.",
    ],
    trainbfg: [
      "Learns the curvature H from each step s and the change y in the gradient g, then searches along Newton's direction d.",
      "For up to some hundreds of weights, with any loss. Its memory grows with the square of their number.",
    ],
    trainoss: [
      "BFGS that remembers only the last step s and the last change y in the gradient g, so it stores no matrix.",
      "When BFGS needs too much memory.",
    ],
    trainlm: [
      "Solves for the step from the errors e and their Jacobian J. A small μ gives a bold Gauss-Newton step, a large one a short step down the gradient.",
      "The first choice for fitting with up to some hundreds of weights. It takes only squared losses, and overfits quickly: keep a validation set.",
    ],
    trainbr: [
      "Levenberg-Marquardt on the errors e plus a penalty on the weights w. The balance of α and β is estimated from the data.",
      "For few or noisy samples. It gives smooth fits without a validation set.",
    ],
    adam: [
      "Keeps running means of the gradient g and of its square, so that each weight gets a step of its own size. t counts the updates.",
      "For deep networks and many samples, in mini-batches.",
    ],
  },
  zh: {
    traingd: [
      "以固定的学习率沿梯度 g 的反方向修正权值。",
      "适合理解原理和核对手算。收敛慢，学习率过大时会发散。",
    ],
    traingdm: [
      "在沿负梯度 −g 的修正量中加入上一次修正量的一部分，以减小振荡。",
      "适合梯度下降在狭长谷底来回振荡的情形，可承受较大的学习率。",
    ],
    traingda: [
      "先沿负梯度 −g 试走一步：新误差 E′ 减小则增大学习率；明显增大则舍弃这一步并减小学习率。",
      "适合难以选定学习率的情形。",
    ],
    traingdx: [
      "动量法与自适应学习率相结合。新误差 E′ 明显增大时舍弃这一步，并清除动量。",
      "通常是四种梯度下降法中最快的，收敛平缓，便于提前停止。",
    ],
    trainrp: [
      "只利用梯度 g 的符号。每个权值有各自的步长 s，g 与上一次梯度 g⁻ 同号时步长增大。",
      "适合分类问题，以及神经元饱和、梯度很小的情形。占用内存少，无需学习率。",
    ],
    traincgf: [
      "把梯度 g 与上一次的方向组合成搜索方向 d，以免抵消此前的进展。g⁻ 是上一次的梯度。",
      "适合大型网络：只需存储几个向量，无需学习率。",
    ],
    traincgp: [
      "共轭梯度法的一种，系数 β 取决于梯度的变化量 y = g − g⁻。进展停滞时，方向 d 自动回到负梯度。",
      "适合大型网络。方向不佳时，往往比 F-R 法恢复得快。",
    ],
    traincgb: [
      "相邻两次梯度 g 远非正交时重新开始的共轭梯度法。y 是梯度的变化量，dₜ、yₜ 取自上一次重新开始时。",
      "适合其他共轭梯度法停滞的大型网络。",
    ],
    trainscg: [
      "不做线搜索的共轭梯度法：估计方向 d 上的曲率 H，直接跳到抛物线的最低点；λ 用于缩短不可靠的步长。",
      "分类问题的稳妥首选，也适合 L-M 算法难以承受的大型网络。",
    ],
    trainbfg: [
      "由每一步的修正量 s 和梯度 g 的变化量 y 逐步估计曲率 H，再沿牛顿方向 d 搜索。",
      "适合权值不超过几百个的网络，损失函数不限。内存随权值个数的平方增长。",
    ],
    trainoss: [
      "只记住上一步的修正量 s 和梯度 g 的变化量 y 的 BFGS 法，无需存储矩阵。",
      "适合 BFGS 法内存不足的情形。",
    ],
    trainlm: [
      "由误差 e 及其雅可比矩阵 J 解出修正量。μ 小时接近高斯-牛顿法，μ 大时接近小步长的梯度下降法。",
      "权值不超过几百个的拟合问题的首选。只适用于平方误差，且容易过拟合，宜设验证集。",
    ],
    trainbr: [
      "用 L-M 算法最小化误差 e 与权值 w 的加权平方和，系数 α、β 由数据自动估计。",
      "适合样本少或噪声大的情形，不用验证集也能得到光滑的拟合。",
    ],
    adam: [
      "记录梯度 g 及其平方的滑动平均，使每个权值有各自的步长。t 是更新次数。",
      "适合深层网络和大量样本的小批量训练。",
    ],
  },
});
