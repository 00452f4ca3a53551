import type { Lab } from "../state/lab";
import type { LabEvent } from "../state/store";
import type { Fault, LabEvents } from "./api";

export const EVENT_NAMES = ["ready", "progress", "stop", "goal", "task", "error"] as const;

export function faultOf({ message, field }: Error & Fault): Fault {
  return field ? { message, field } : { message };
}

/** Tells the host page what the lab does. */
export function announceEvents(element: HTMLElement, lab: Lab, signal: AbortSignal): void {
  const announce = <Name extends keyof LabEvents>(name: Name, detail: LabEvents[Name]): void => {
    element.dispatchEvent(new CustomEvent(name, { detail: { ...detail } }));
  };
  let info: object | undefined;
  let announced = lab.status;
  const follow = (event: LabEvent): void => {
    const { status, failure } = lab;
    if (lab.info !== info) {
      [info, announced] = [lab.info, status];
      announce("ready", status);
    }
    // A view that comes on screen fetches a frame too, with no progress in it.
    if (
      event === "frame" &&
      (status.epoch !== announced.epoch || status.error !== announced.error)
    ) {
      announce("progress", (announced = status));
    }
    if (event === "stop") announce("stop", status);
    if (event === "stop" && status.stop === "goal") announce("goal", status);
    if (event === "task") announce("task", status);
    if (event === "error" && failure) announce("error", faultOf(failure.error));
  };
  signal.addEventListener("abort", lab.subscribe(follow));
  follow("change");
}
