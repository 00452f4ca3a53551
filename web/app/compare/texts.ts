import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    invitation:
      "Pick the rivals and press Race. Each trains on the playground's data from the same seeds; all other settings stay as they are.",
    subject: "Compare",
    subjects: {
      method: "Training function",
      activation: "Activation",
      rate: "Learning rate",
      size: "Hidden neurons",
    },
    lists: {
      rate: "Rates, with commas between",
      size: "Neurons in each hidden layer, with commas between",
    },
    neurons: (count: number) => (count === 1 ? "1 neuron" : `${count} neurons`),
    seeds: "Seeds",
    all: "Select all",
    none: "Select none",
    start: "Race",
    cancel: "Cancel",
    noEntrants: "Choose at least one to race.",
    noRate: (method: string) =>
      `${method} has no learning rate. Choose traingd, traingdm or adam as the training function first.`,
    badRate: (word: string) => `“${word}” is not a number above zero.`,
    badSize: (word: string, most: string) => `“${word}” is not a whole number from 1 to ${most}.`,
    tooMany: (most: number) => `At most ${most} can race at once.`,
    running: "Racing…",
    cancelled: "Cancelled. Those that had finished are shown.",
    notRun: "Cancelled",
    winners: (epochs: string, time: string) =>
      epochs === time
        ? `Of those that reached the goal in most runs, ${epochs} took the fewest epochs and the least time.`
        : `Of those that reached the goal in most runs, ${epochs} took the fewest epochs, and ${time} the least time.`,
    closest: (name: string) =>
      `None reached the goal in most runs. The lowest error is that of ${name}.`,
    lossChanged: "Not all of these can use cross-entropy, so all use the mean squared error.",
    byEpoch: "Median error by epoch",
    bySeconds: "Median error by time",
    epoch: "Epoch",
    time: "Computing time (ms)",
    goal: "Goal",
    loss: "Loss",
    reached: "Reached the goal",
    seconds: "Seconds",
    columns: {
      epochs: "Epochs",
      time: "Time (ms)",
      error: "Final error",
      accuracy: "Test accuracy",
      rmse: "Test RMSE",
    },
    statistics: {
      median: "median",
      lowerQuartile: "lower quartile",
      upperQuartile: "upper quartile",
      min: "least",
      max: "most",
    },
    method: (seeds: number, loss: string) =>
      seeds === 1
        ? `One run each, with ${loss} as the loss.`
        : `Medians of all ${seeds} runs, however they ended, with ${loss} as the loss. Brackets and shading hold the middle half of the runs.`,
    adopt: "Adopt",
    adoptHint: (seed: number) => `Open its run from seed ${seed} in the playground`,
    lockedHint: "This run differs in a setting that cannot be changed here",
    download: "Table (CSV)",
    file: "Comparison",
  },
  zh: {
    invitation:
      "选好对比对象后点击“开始对比”。各对象使用实验台的数据和同一组随机种子，其余设置保持不变。",
    subject: "对比项目",
    subjects: {
      method: "训练函数",
      activation: "激活函数",
      rate: "学习率",
      size: "隐含层神经元个数",
    },
    lists: { rate: "学习率（用逗号分隔）", size: "每个隐含层的神经元个数（用逗号分隔）" },
    neurons: (count) => `${count} 个神经元`,
    seeds: "重复次数",
    all: "全选",
    none: "全不选",
    start: "开始对比",
    cancel: "取消",
    noEntrants: "请至少选择一个对比对象。",
    noRate: (method) => `${method} 没有学习率。请先把训练函数改为 traingd、traingdm 或 adam。`,
    badRate: (word) => `“${word}”不是大于零的数。`,
    badSize: (word, most) => `“${word}”不是 1 到 ${most} 之间的整数。`,
    tooMany: (most) => `一次最多对比 ${most} 个。`,
    running: "正在对比…",
    cancelled: "已取消，下面只显示已完成的结果。",
    notRun: "已取消",
    winners: (epochs, time) =>
      epochs === time
        ? `在达标次数过半的对象中，${epochs} 轮数最少，用时也最短。`
        : `在达标次数过半的对象中，${epochs} 轮数最少，${time} 用时最短。`,
    closest: (name) => `达标次数均未过半，其中 ${name} 的误差最小。`,
    lossChanged: "部分对象不能使用交叉熵，因此统一使用均方误差。",
    byEpoch: "误差中位数（按轮数）",
    bySeconds: "误差中位数（按用时）",
    epoch: "训练轮数",
    time: "计算时间 (ms)",
    goal: "目标误差",
    loss: "损失函数",
    reached: "达标次数",
    seconds: "用时/秒",
    columns: {
      epochs: "轮数",
      time: "用时 (ms)",
      error: "最终误差",
      accuracy: "测试集正确率",
      rmse: "测试集 RMSE",
    },
    statistics: {
      median: "中位数",
      lowerQuartile: "下四分位数",
      upperQuartile: "上四分位数",
      min: "最小值",
      max: "最大值",
    },
    method: (seeds, loss) =>
      seeds === 1
        ? `各训练一次，损失函数为 ${loss}。`
        : `表中为全部 ${seeds} 次训练（含未达标者）的中位数，损失函数为 ${loss}。括号和阴影表示上下四分位数之间的范围。`,
    adopt: "采用",
    adoptHint: (seed) => `在实验台中打开随机种子为 ${seed} 的那次训练`,
    lockedHint: "这次训练改动了此处不允许修改的设置",
    download: "下载表格（CSV）",
    file: "对比结果",
  },
});
