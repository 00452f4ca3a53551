/**
 * Chinese for the refusals that the page itself can cause. The core words them in English, so each
 * is known by its wording; the tests cause every one.
 */
const SMALLER = "请改用 trainscg，或缩小网络。";

export const REFUSALS: [english: RegExp, chinese: string][] = [
  [
    /needs a linear system of order (\d+), above the limit of (\d+)/,
    `此训练函数需要求解 $1 阶线性方程组，超过了 $2 阶的上限。${SMALLER}`,
  ],
  [
    /needs a Jacobian of (\d+ × \d+), above the limit of (\d+ × \d+)/,
    `此训练函数需要 $1 的雅可比矩阵，超过了 $2 的上限。${SMALLER}`,
  ],
  [/expected at most (\d+) weights, got (\d+)/, "网络有 $2 个权值，上限为 $1 个。请缩小网络。"],
  [/expected at most (\d+) hidden layers/, "隐含层最多 $1 层。"],
  [/expected at most (\d+) classes, got (\d+)/, "目标有 $2 个类别，上限为 $1 个。"],
  [/expected at most (\d+) outputs, got (\d+)/, "目标有 $2 列，上限为 $1 列。"],
  [/expected at most (\d+) cells, got (\d+)/, "数据编码后有 $2 个数值，上限为 $1 个。"],
  [/^Out of memory|allocation failed/, "内存不足。请减少样本或缩小网络。"],
  [/^Could not load /, "页面的一部分未能加载。请检查网络连接后重试。"],

  [/split: leaves no rows/, "这样划分后训练集为空。请减小验证集和测试集的比例。"],
  [/fractions below 1 in all/, "验证集与测试集的比例之和必须小于 100%。"],
  [/erase: leaves no rows/, "至少要保留一个训练样本。"],
  [/every row has the one class "(.*)"/s, "所有样本都属于“$1”类，至少需要两个类别。"],
  [
    /has (\d+) rows outside the test set, and a search needs (\d+)/,
    "测试集以外只有 $1 个样本，搜索至少需要 $2 个。",
  ],
  [/"(.+)" needs two inputs/, "特征 $1 需要两个输入。"],

  [/"softmax" over one output/, "只有一个输出时 softmax 恒等于 1，请改用 logsig。"],
  [
    /needs a softmax or logsig output, not (\w+)/,
    "交叉熵要求输出层的激活函数为 softmax 或 logsig，不能是 $1。",
  ],
  [
    /needs scaled targets between 0 and 1/,
    "交叉熵要求归一化后的目标值在 0 到 1 之间。请更换归一化方法或损失函数。",
  ],
  [/each row of targets to sum to 1/, "交叉熵与 softmax 同用时，每个样本的目标值之和必须为 1。"],

  [/the error overflows/, "误差过大，数值溢出。请将数据归一化，或使用较小的权值。"],
  [/overflow on inputs this large/, "输入过大，计算特征时数值溢出。请换用其他单位。"],
  [/a column's range overflows/, "某一列的取值范围过大，数值溢出。请换用其他单位。"],

  [
    /^(\S+): expected a number from (\S+) up to (\S+), got (.*)/s,
    "$1 应为 $2 到 $3 之间的数，现为 $4。",
  ],
  [
    /^(\S+): expected a whole number from (\S+) up to (\S+), got (.*)/s,
    "$1 应为 $2 到 $3 之间的整数，现为 $4。",
  ],
  [/^(\S+): expected a number from (\S+), got (.*)/s, "$1 应为不小于 $2 的数，现为 $3。"],
  [/^(\S+): expected a whole number from (\S+), got (.*)/s, "$1 应为不小于 $2 的整数，现为 $3。"],
  [/^(\S+): is not a known key/, "无法识别字段 $1。"],
  [/^(\S+): is missing/, "缺少字段 $1。"],
  // Only a file or link that was edited by hand gets here, and its author needs the detail.
  [/^(\S+): (expected .*)/s, "字段 $1 的内容有误（$2）。"],
];

/** Any other message is for a programmer, and stays as it is. */
export function inChinese(message: string): string {
  for (const [english, chinese] of REFUSALS) {
    const match = english.exec(message);
    if (match) return match[0].replace(english, chinese);
  }
  return message;
}
