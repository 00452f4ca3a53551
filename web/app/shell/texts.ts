import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    tagline: "Watch a neural network learn",
    sections: "Sections",
    light: "Light theme",
    dark: "Dark theme",
    dismiss: "Dismiss",
    offline: "Download as one file, for use offline",
    tutorial: "An article with live figures",
    licences: "Licences",
    refused: "That did not work.",
    crashed: "Training was interrupted. Your experiment is kept: press Train to carry on.",
    unsupported:
      "This browser cannot run Backprop Lab, which needs WebAssembly with SIMD. Use Chrome or " +
      "Edge 109, Firefox 115, Safari 16.4, or a later version. If you do already, this site's " +
      "security policy or a browser setting forbids WebAssembly.",
    notices: {
      "ignored-parameter": (name: string) => `This training function does not use ${name}.`,
      "loss-changed": (method: string) =>
        `${method} needs a squared loss, so the loss is now mse in place of cross-entropy.`,
      "constant-column": (column: string) =>
        `“${column}” is the same in every training row, so nothing can be learnt from it.`,
      "engine-version": (version: string) =>
        `This was saved with another engine (version ${version}), so the results may differ.`,
    },
  },
  zh: {
    tagline: "看神经网络如何学习",
    sections: "栏目",
    light: "浅色主题",
    dark: "深色主题",
    dismiss: "关闭",
    offline: "下载单文件离线版",
    tutorial: "带交互图的示例教程",
    licences: "许可证",
    refused: "操作未能完成。",
    crashed: "训练意外中断。实验已保留，点击“训练”即可继续。",
    unsupported:
      "此浏览器无法运行 Backprop Lab：需要支持 SIMD 的 WebAssembly。请使用 Chrome 或 Edge 109、" +
      "Firefox 115、Safari 16.4 或更新的版本。若已是新版本，则是网站的安全策略或浏览器设置禁用了 WebAssembly。",
    notices: {
      "ignored-parameter": (name) => `此训练函数不使用参数 ${name}。`,
      "loss-changed": (method) => `${method} 只适用于平方误差，损失函数已由交叉熵改为均方误差。`,
      "constant-column": (column) => `“${column}”在训练集中为常数，对学习没有作用。`,
      "engine-version": (version) => `此实验由另一版本（${version}）的引擎保存，结果可能不同。`,
    },
  },
});
