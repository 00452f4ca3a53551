import type { Lab } from "../state/lab";

export interface Resting {
  /** The lab that the figure shows now. */
  lab(): Lab;
  onSeen(): void;
}

/** Pauses a figure that leaves the screen, and resumes it when it is back. */
export function restOutOfView(element: Element, figure: Resting, signal: AbortSignal): void {
  let visible = false;
  /** The run that was paused here; one that has been replaced since is left alone. */
  let paused: object | undefined;
  const observer = new IntersectionObserver((entries) => {
    const lab = figure.lab();
    const was = visible;
    visible = entries[entries.length - 1].isIntersecting;
    if (visible) {
      figure.onSeen();
      if (paused && paused === lab.info && !lab.status.stop) void lab.play();
      paused = undefined;
    } else if (was && lab.playingOn) {
      paused = lab.info;
      void lab.pause();
    }
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
