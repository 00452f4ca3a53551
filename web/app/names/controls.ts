import type { Translated } from "../ui/texts";

/**
 * What can be hidden or locked, with its name. An id covers those that extend it with a dot:
 * `training` covers `training.lr`. A hidden `panel.…` takes the whole panel away.
 */
export const controls: Record<string, Translated> = {
  "panel.header": { en: "Header", zh: "页眉" },
  "panel.presets": { en: "Problem chips", zh: "问题选择栏" },
  "panel.transport": { en: "Training bar", zh: "训练控制栏" },
  "panel.settings": { en: "Settings", zh: "设置面板" },
  "panel.network": { en: "Network diagram", zh: "网络结构图" },
  "panel.result": { en: "Result plot", zh: "结果图" },
  "panel.curve": { en: "Error curve", zh: "误差曲线" },
  "panel.status": { en: "Status sentence", zh: "状态提示" },
  "panel.tools": { en: "Tools", zh: "工具" },
  section: { en: "Sections", zh: "栏目" },
  preset: { en: "Choice of problem", zh: "选择问题" },
  "transport.train": { en: "Train", zh: "训练" },
  "transport.step": { en: "Step", zh: "单步" },
  "transport.reset": { en: "Reset", zh: "重置" },
  "transport.speed": { en: "Speed", zh: "速度" },
  data: { en: "All data settings", zh: "全部数据设置" },
  "data.scale": { en: "Scaling", zh: "归一化" },
  "data.split": { en: "Validation and test shares", zh: "数据集划分" },
  network: { en: "All network settings", zh: "全部网络设置" },
  "network.layers": { en: "Hidden layers", zh: "隐含层数" },
  "network.neurons": { en: "Neurons", zh: "神经元个数" },
  "network.activation": { en: "Activations", zh: "激活函数" },
  "network.init": { en: "Starting weights", zh: "初始权值" },
  "network.seed": { en: "New weights and seed", zh: "新权值与随机种子" },
  training: { en: "All training settings", zh: "全部训练设置" },
  "training.method": { en: "Training function", zh: "训练函数" },
  "training.loss": { en: "Loss", zh: "损失函数" },
  "training.lr": { en: "Learning rate", zh: "学习率" },
  "training.mc": { en: "Momentum", zh: "动量因子" },
  "training.epochs": { en: "Max epochs", zh: "最大轮数" },
  "training.goal": { en: "Error goal", zh: "目标误差" },
  "tool.walkthrough": { en: "Walk through", zh: "逐步演算" },
  "tool.surface": { en: "Error surface", zh: "误差曲面" },
  "tool.compare": { en: "Compare", zh: "对比" },
  "tool.results": { en: "Results", zh: "结果" },
};
