import type { SavedFault } from "../../lib/saved";
import type { Translated } from "../ui/texts";

/** Why a file or a link did not open. */
export const savedTexts: Translated<Record<SavedFault, (subject: string) => string>> = {
  en: {
    empty: () => "The file is empty.",
    "too-large": (limit) => `The file is larger than ${limit} MB.`,
    encoding: () =>
      "The file is not UTF-8 text. If it was edited, as in Notepad, save it again with the encoding UTF-8.",
    "cut-off": () => "The file is cut off. Download or copy it again.",
    syntax: (detail) => `The file is not valid JSON: ${detail}`,
    foreign: () => "This is not a file that Backprop Lab saved.",
    "other-kind": (kind) => `This file is of the kind “${kind}”, which does not open here.`,
    newer: (version) => `It has format version ${version}, which needs a newer Backprop Lab.`,
    "link-cut": () => "It was cut short, as chat programs do. Copy all of it, or ask for the file.",
    "link-mangled": () => "It was changed on its way here. Ask for it again, or for the file.",
    "link-too-large": (limit) => `A link holds at most ${limit} MB unpacked. Use a file.`,
  },
  zh: {
    empty: () => "文件是空的。",
    "too-large": (limit) => `文件超过了 ${limit} MB。`,
    encoding: () => "文件不是 UTF-8 文本。如果用记事本等软件编辑过，请“另存为”并将编码选为 UTF-8。",
    "cut-off": () => "文件不完整，请重新下载或复制。",
    syntax: (detail) => `文件不是有效的 JSON：${detail}`,
    foreign: () => "这不是由 Backprop Lab 保存的文件。",
    "other-kind": (kind) => `文件类型为“${kind}”，不能在此处打开。`,
    newer: (version) => `其格式版本为 ${version}，需要更新的 Backprop Lab 才能打开。`,
    "link-cut": () => "链接不完整，可能被聊天软件截断。请复制完整的链接，或向对方索取文件。",
    "link-mangled": () => "链接在传递中被改动。请向对方重新索取链接或文件。",
    "link-too-large": (limit) => `链接解压后最多容纳 ${limit} MB，请改用文件。`,
  },
};
