import { settingControls } from "../../lib/classroom/controls";
import type { Translated } from "../ui/texts";

/**
 * What can be hidden or locked, with its name. An id covers those that extend it with a dot:
 * `training` covers `training.lr`. A hidden `panel.…` takes the whole panel away.
 */
export const controls: Record<string, Translated> = {
  // Those that an exercise can fix, which marking checks.
  ...settingControls,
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
  network: { en: "All network settings", zh: "全部网络设置" },
  training: { en: "All training settings", zh: "全部训练设置" },
  "training.lr": { en: "Learning rate", zh: "学习率" },
  "training.mc": { en: "Momentum", zh: "动量因子" },
  "training.epochs": { en: "Max epochs", zh: "最大轮数" },
  "training.goal": { en: "Error goal", zh: "目标误差" },
  "transport.rewind": { en: "Rewind", zh: "回退" },
  "plot.save": { en: "Saving plots", zh: "保存图表" },
  about: { en: "Method and activation cards", zh: "算法与激活函数简介" },
  "tool.state": { en: "Training state", zh: "训练状态" },
  "tool.walkthrough": { en: "Walk through", zh: "逐步演算" },
  "tool.surface": { en: "Error surface", zh: "误差曲面" },
  "tool.compare": { en: "Compare", zh: "对比" },
  "tool.take-away": { en: "Take away", zh: "保存与导出" },
  "tool.results": { en: "Results", zh: "结果" },
};
