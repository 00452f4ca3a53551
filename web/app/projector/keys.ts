import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { classroomLab } from "../classroom/entry";
import { frontLab } from "../lessons/entry";
import type { Lab } from "../state/lab";
import { SPEEDS } from "../state/pace";
import { baseStyles } from "../ui/styles";
import { defineTexts } from "../ui/texts";
import { LabView } from "../ui/view";

const texts = defineTexts({
  en: {
    heading: "Keyboard shortcuts",
    train: "Train or pause",
    step: "Step",
    reset: "Reset",
    newWeights: "New weights",
    slower: "Slower",
    faster: "Faster",
    fullScreen: "Full screen",
    leave: "Leave",
  },
  zh: {
    heading: "快捷键",
    train: "训练或暂停",
    step: "单步",
    reset: "重置",
    newWeights: "新权值",
    slower: "减速",
    faster: "加速",
    fullScreen: "全屏",
    leave: "退出",
  },
});

interface Shortcut {
  name: keyof typeof texts.en;
  shown: string;
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  /** The control that it stands for. Hiding or locking that turns the key off. */
  control: string;
  act(front: Lab, page: Lab): unknown;
}

function changeSpeed(lab: Lab, by: number): void {
  if (lab.speed + by in SPEEDS) lab.setSpeed(lab.speed + by);
}

function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}

// prettier-ignore
const SHORTCUTS: Shortcut[] = [
  { name: "train", shown: "T", keys: ["t", " "], control: "transport.train",
    act: (lab) => (lab.playing ? lab.pause() : lab.play()) },
  { name: "step", shown: "S", keys: ["s"], control: "transport.step", act: (lab) => lab.step() },
  { name: "reset", shown: "R", keys: ["r"], control: "transport.reset", act: (lab) => lab.reset() },
  { name: "newWeights", shown: "N", keys: ["n"], control: "network.seed",
    act: (lab) => lab.newWeights() },
  { name: "slower", shown: "−", keys: ["-"], control: "transport.speed",
    act: (lab) => changeSpeed(lab, -1) },
  { name: "faster", shown: "+", keys: ["+", "="], control: "transport.speed",
    act: (lab) => changeSpeed(lab, 1) },
  { name: "fullScreen", shown: "F", keys: ["f"], control: "projector", act: toggleFullScreen },
  { name: "leave", shown: "Esc", keys: ["escape"], control: "projector",
    act: (_, page) => page.present({ projector: false }) },
];

/** True when the key belongs to whatever has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const typing =
    "input[type=text], input[type=number], input:not([type]), textarea, select, dialog";
  const owners = event.key === " " ? `${typing}, input, button, summary` : typing;
  return event.composedPath().some((node) => node instanceof Element && node.matches(owners));
}

/** Lists the shortcuts, and carries them out for as long as it is shown. */
@customElement("bp-projector-keys")
export class ProjectorKeys extends LabView {
  static override styles = [
    baseStyles,
    css`
      ul.row {
        justify-content: center;
        gap: 0.2em 1.3em;
        margin: 0;
        padding: 0.3em 0.75em;
        border-bottom: 1px solid var(--bp-border);
        font-size: 0.8em;
        list-style: none;
      }
      kbd {
        padding: 0 0.4em;
        border: 1px solid var(--bp-outline);
        border-radius: 0.3em;
        background: var(--bp-surface);
        font: inherit;
        font-weight: 650;
      }
      @media (hover: none) {
        :host {
          display: none;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.onKey);
  }

  override render(): TemplateResult {
    const t = texts[this.language];
    return html`<aside aria-label=${t.heading}>
      <ul class="row">
        ${SHORTCUTS.map(({ name, shown }) => html`<li><kbd>${shown}</kbd> ${t[name]}</li>`)}
      </ul>
    </aside>`;
  }

  private readonly onKey = async (event: KeyboardEvent): Promise<void> => {
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (!shortcut || isTaken(event)) return;
    event.preventDefault();
    if (event.repeat && shortcut.name !== "step") return;
    const page = this.lab;
    const front = page.get(classroomLab) ?? (await frontLab(page));
    const { control } = shortcut;
    // The playground's work must not change while it is out of sight.
    const unseen = front === page && ["lessons", "classroom"].includes(page.presentation.section);
    if (unseen && control !== "projector") return;
    const absent = control.startsWith("transport") && front.isHidden("panel.transport");
    if (absent || front.isHidden(control) || front.isLocked(control)) return;
    // The lab shows a failure of its own, and full screen may simply be forbidden.
    await Promise.allSettled([shortcut.act(front, page)]);
  };
}
