import type { SavedFault } from "../../lib/saved";
import { defineTexts } from "../ui/texts";

type Faults = Record<SavedFault, (subject: string) => string>;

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
    faults: {
      empty: () => "The file is empty.",
      "too-large": (limit) => `The file is larger than ${limit} MB.`,
      encoding: () => "The file is not UTF-8 text. Choose a JSON file that Backprop Lab saved.",
      "cut-off": () => "The file is cut off. Download or copy it again.",
      syntax: (detail) => `The file is not valid JSON: ${detail}`,
      foreign: () => "This is not a file that Backprop Lab saved.",
      "other-kind": (kind) => `This file is of the kind “${kind}”, which does not open here.`,
      newer: (version) => `It has format version ${version}, which needs a newer Backprop Lab.`,
      "link-cut": () =>
        "It was cut short, as chat programs do. Copy all of it, or ask for the file.",
      "link-mangled": () => "It was changed on its way here. Ask for it again, or for the file.",
      "link-too-large": (limit) => `A link holds at most ${limit} MB unpacked. Use a file.`,
    } as Faults,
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
    faults: {
      empty: () => "文件是空的。",
      "too-large": (limit) => `文件超过了 ${limit} MB。`,
      encoding: () => "文件不是 UTF-8 文本。请选择由 Backprop Lab 保存的 JSON 文件。",
      "cut-off": () => "文件不完整，请重新下载或复制。",
      syntax: (detail) => `文件不是有效的 JSON：${detail}`,
      foreign: () => "这不是由 Backprop Lab 保存的文件。",
      "other-kind": (kind) => `文件类型为“${kind}”，不能在此处打开。`,
      newer: (version) => `其格式版本为 ${version}，需要更新的 Backprop Lab 才能打开。`,
      "link-cut": () => "链接不完整，可能被聊天软件截断。请复制完整的链接，或向对方索取文件。",
      "link-mangled": () => "链接在传递中被改动。请向对方重新索取链接或文件。",
      "link-too-large": (limit) => `链接解压后最多容纳 ${limit} MB，请改用文件。`,
    },
  },
});
