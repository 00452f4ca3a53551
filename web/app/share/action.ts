import { html, nothing } from "lit";
import type { Slice } from "../state/store";
import { button } from "../ui/button";
import { type Entry, retry, show } from "../ui/registry";

export const sharing: Slice<boolean> = { initial: false };

const LABEL = { en: "Share", zh: "分享" };
const ICON = "M12 15V4M8 7.5 12 4l4 3.5M7 11H5v9h14v-9h-2";

const dialog: Entry = {
  load: () => import("./dialog"),
  render: () => html`<bp-share-dialog></bp-share-dialog>`,
};

export const shareAction: Entry = {
  render: (lab) =>
    html`${button(lab, {
      id: "share",
      label: LABEL[lab.presentation.language],
      icon: ICON,
      look: "quiet",
      // An exercise has a link of its own.
      disabled: !lab.info || lab.presentation.section === "classroom",
      onClick() {
        retry(dialog);
        lab.set(sharing, true);
      },
    })}${lab.get(sharing) ? show(lab, dialog) : nothing}`,
};
