import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { icon, icons } from "../ui/icons";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { Watch } from "../ui/watch";
import { ask } from "../worker/protocol";
import { texts } from "./texts";

type Mood = "plain" | "good" | "bad";

/** One sentence on where training stands, and why it stopped. */
@customElement("bp-stop-sentence")
export class StopSentence extends LabView {
  static override styles = [
    baseStyles,
    css`
      p {
        --mood: var(--bp-accent);
        display: flex;
        align-items: center;
        gap: 0.6em;
        min-height: 3.5em;
        padding: 0.3em 0.9em;
        border-radius: var(--bp-radius);
        background: color-mix(in srgb, var(--mood) 11%, var(--bp-surface));
      }
      .good {
        --mood: var(--bp-green);
      }
      .bad {
        --mood: var(--bp-orange);
      }
      .icon {
        color: var(--mood);
        stroke-width: 2.6;
      }
    `,
  ];

  private readonly run = new Watch(this, () =>
    this.lab.status.stop ? { state: ask("state") } : undefined,
  );

  override render(): TemplateResult {
    const [text, mood, path] = this.sentence();
    return html`<p role="status" class=${mood}>${icon(path)}<span>${text}</span></p>`;
  }

  private sentence(): [text: string, mood: Mood, icon: string] {
    const { info, catalog, status, playing } = this.lab;
    const t = texts[this.language];
    if (!info) return [t.loading, "plain", icons.play];
    const { stop } = status;
    if (stop === "goal") return [t.stops.goal, "good", icons.check];
    if (stop === "diverged") return [t.stops.diverged, "bad", icons.alert];
    const threshold = catalog?.activations.find(
      ({ name, hasGradient }) => !hasGradient && info.settings.network.activations.includes(name),
    );
    if (threshold) return [t.threshold(threshold.name), "bad", icons.alert];
    // Else the error shown would not match the end of its curve.
    const state = this.run.value?.state;
    if (stop && stop !== "validation" && state?.restored) {
      return [t.stops[stop] + t.restored(state.bestEpoch ?? 0), "plain", icons.stop];
    }
    const canGoOn = stop === "epochs" && !this.lab.isHidden("training.epochs");
    if (stop) return [t.stops[stop] + (canGoOn ? t.moreEpochs : ""), "plain", icons.stop];
    if (playing) return [t.training, "plain", icons.play];
    if (["panel.transport", "transport.train"].some((id) => this.lab.isHidden(id))) {
      return [t.waiting, "plain", icons.pause];
    }
    return status.epoch > 0 ? [t.paused, "plain", icons.pause] : [t.ready, "plain", icons.play];
  }
}
