/** embed.html: a figure whose options are in the link, and which its parent drives by messages. */
import { linkOptions, unpackLink } from "../../lib/link";
import { experimentFormat } from "../../lib/saved";
import type { BackpropLab } from "../element";
import { isHeavy } from "../keep/workload";
import type { LabMethods } from "./api";
import { EVENT_NAMES, faultOf } from "./events";

const ATTRIBUTES = [
  "preset",
  "lesson",
  "panels",
  "controls",
  "hide",
  "lock",
  "lang",
  "theme",
  "speed",
];
const METHODS: (keyof LabMethods)[] = [
  "load",
  "edit",
  "change",
  "step",
  "play",
  "pause",
  "reset",
  "predict",
  "save",
];

export async function applyLink(element: BackpropLab): Promise<void> {
  const options = linkOptions(location.hash);
  for (const name of ATTRIBUTES) if (name in options) element.setAttribute(name, options[name]);
  element.autoplay = "autoplay" in options;
  const experiment = (await unpackLink(experimentFormat, location.hash)) ?? undefined;
  // Outside a frame this is a link like any other, and the full page asks before heavy work.
  if (parent === window && experiment && isHeavy(experiment)) {
    location.replace(`index.html${location.hash}`);
  } else element.experiment = experiment;
}

function tellParent(backpropLab: string, content: object): void {
  // Whoever embeds the frame may hear it, and a sandboxed parent has no origin to name.
  parent.postMessage({ backpropLab, ...content }, "*");
}

async function answer(element: BackpropLab, { source, data }: MessageEvent): Promise<void> {
  if (source !== parent || typeof data?.backpropLab !== "string") return;
  const { backpropLab: method, id, argument } = data;
  try {
    if (!METHODS.includes(method)) {
      throw new Error(`There is no method "${method}". There are: ${METHODS.join(", ")}.`);
    }
    tellParent("result", {
      id,
      value: await element[method as keyof LabMethods](argument as never),
    });
  } catch (error) {
    tellParent("result", { id, error: faultOf(error as Error) });
  }
}

export function serveParent(element: BackpropLab, signal: AbortSignal): void {
  addEventListener("hashchange", () => location.reload(), { signal });
  if (parent === window) return;
  addEventListener("message", (event) => void answer(element, event), { signal });
  for (const name of EVENT_NAMES) {
    const relay = (event: Event): void =>
      tellParent(name, { detail: (event as CustomEvent).detail });
    element.addEventListener(name, relay, { signal });
  }
  const observer = new ResizeObserver(() =>
    tellParent("resize", { detail: { height: Math.ceil(element.getBoundingClientRect().height) } }),
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
