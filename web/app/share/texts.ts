import { defineTexts } from "../ui/texts";

export const texts = defineTexts({
  en: {
    heading: "Share",
    close: "Close",
    ways: { link: "Link", tag: "Tag", iframe: "Iframe" },
    about: {
      link: "The link holds the whole experiment, and replays it exactly. Nothing is uploaded.",
      tag: "Paste this into your page for a live figure.",
      iframe: "For learning platforms that remove scripts.",
    },
    copy: "Copy",
    copied: "Copied.",
    selected: "Selected. Copy it with your keyboard or menu.",
    atEpoch: (epoch: string) => `Open at epoch ${epoch}`,
    autoplay: "Train when it comes into view",
    site: "Address of the site",
    preview: "Preview",
    ownData: "This carries your own data: anyone who gets it can read every row.",
    long: "This link is so long that chat and mail programs may cut it. Send the file instead.",
    tooLong: "This experiment is too large for a link. Send the file instead.",
    local:
      "This address works only on this computer. To share with others, type the address where " +
      "Backprop Lab is published, or send the file.",
    file: "Save as a file",
    offline: "Offline copy of Backprop Lab",
  },
  zh: {
    heading: "分享",
    close: "关闭",
    ways: { link: "链接", tag: "网页标签", iframe: "内嵌框架" },
    about: {
      link: "链接包含整个实验，打开后可完全重现。不会上传任何内容。",
      tag: "把这段代码粘贴到网页中，即可得到一幅交互图。",
      iframe: "适用于会过滤脚本的教学平台。",
    },
    copy: "复制",
    copied: "已复制。",
    selected: "已选中，请用键盘或菜单复制。",
    atEpoch: (epoch) => `打开时位于第 ${epoch} 轮`,
    autoplay: "进入视野时自动训练",
    site: "网站地址",
    preview: "预览",
    ownData: "其中含有你自己的数据：得到它的人可以看到每一行。",
    long: "链接过长，可能被聊天或邮件软件截断，建议改发文件。",
    tooLong: "实验太大，无法放入链接，请改发文件。",
    local: "此地址只在本机有效。要分享给他人，请填写 Backprop Lab 的发布地址，或改发文件。",
    file: "保存为文件",
    offline: "Backprop Lab 离线版",
  },
});
