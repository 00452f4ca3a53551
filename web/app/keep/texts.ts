import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    dismiss: "Dismiss",
    unreadable: "This link could not be opened.",
    elsewhere:
      "This address points to data that this browser does not hold. Your own data never goes " +
      "into the address: to pass it on, use Share or save a file.",
    heavy:
      "This link holds a very large network. Just opening it may keep the lab busy for a while.",
    openAnyway: "Open it anyway",
    notKept:
      "This browser's storage is full or turned off, so your data will not survive a reload. " +
      "Save the experiment as a file to keep it.",
    save: "Save experiment",
    kept: "Kept in this browser",
    keptNote:
      "Your data stays on this computer until you remove it. On a shared one, do so when you finish.",
    rows: (count: string) => `${count} rows`,
    unnamed: "Experiment",
    open: "Open",
    remove: "Remove",
    reallyRemove: "Remove for good",
  },
  zh: {
    dismiss: "关闭",
    unreadable: "无法打开此链接。",
    elsewhere:
      "此地址所指的数据不在本浏览器中。你自己的数据不会写入地址栏；如需发给他人，请使用“分享”或保存为文件。",
    heavy: "此链接中的网络规模很大，仅打开就可能需要较长时间。",
    openAnyway: "仍然打开",
    notKept: "浏览器的存储空间已满或被禁用，刷新页面后数据将丢失。请将实验保存为文件。",
    save: "保存实验",
    kept: "本浏览器中保存的数据",
    keptNote: "数据只保存在这台电脑上，直到你将其删除。使用公用电脑时，请在结束后删除。",
    rows: (count) => `${count} 行`,
    unnamed: "实验",
    open: "打开",
    remove: "删除",
    reallyRemove: "确认删除",
  },
});
