import { css, html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { DataSetInfo } from "../../lib/catalog-types";
import { suitedTo } from "../../lib/experiment/suited";
import { plainName } from "../names/names";
import { runJob } from "../pool/run-job";
import type { Slice } from "../state/store";
import { baseStyles } from "../ui/styles";
import { LabView } from "../ui/view";
import { chooseData } from "./choose";
import { texts } from "./texts";
import { sketched, thumbnail } from "./thumbnail";

export const FORMULA = "formula";
const KINDS = ["curve", "classes", "surface"] as const;

/** In the order of the catalogue's data sets. */
const pictures: Slice<SVGTemplateResult[][]> = { initial: [] };

/** The generated data sets as pictures to pick from, and a tile for a formula. */
@customElement("bp-data-gallery")
export class DataGallery extends LabView {
  static override styles = [
    baseStyles,
    css`
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4.7em, 1fr));
        gap: 0.25em;
      }
      button {
        flex-direction: column;
        justify-content: start;
        gap: 0.1em;
        padding: 0.3em 0 0.15em;
        border-color: transparent;
        white-space: normal;
      }
      button[aria-pressed="true"] {
        font-weight: 650;
      }
      span {
        font-size: 0.84em;
      }
      svg {
        width: 4em;
        height: 4em;
        border-radius: 0.6em;
        background: var(--bp-background);
        fill: none;
        stroke-linejoin: round;
      }
      text {
        fill: var(--bp-accent);
        font: italic 40px serif;
        text-anchor: middle;
      }
    `,
  ];

  /** The name of the data set in use, or `FORMULA`. */
  @property() chosen = "";
  onChoose: (name: string) => void = () => undefined;

  private get sets(): DataSetInfo[] {
    return this.lab.catalog?.dataSets ?? [];
  }

  protected override firstUpdated(): void {
    const { lab, sets } = this;
    if (lab.get(pictures).length > 0) return;
    runJob("sketch", sets.map(sketched)).then(
      (points) =>
        lab.set(
          pictures,
          sets.map((set, i) => thumbnail(set, points[i])),
        ),
      (error: Error) => lab.fail(error),
    );
  }

  override render(): TemplateResult {
    const { lab, language, sets } = this;
    const t = texts[language];
    const [curves, ...planes] = KINDS.map((kind) =>
      sets
        .filter((set) => set.kind === kind)
        .map((set) =>
          this.tile(
            set.name,
            plainName("dataSet", set.name, language),
            lab.get(pictures)[sets.indexOf(set)],
            () => chooseData(lab, suitedTo({ name: set.name }), kind === "curve" ? 1 : 2),
          ),
        ),
    );
    const formula = this.tile(FORMULA, t.formula, svg`<text x="50" y="62">f(x)</text>`);
    return html`<div class="tiles" role="group" aria-label=${t.sets}>
      ${curves}${formula}${planes}
    </div>`;
  }

  private tile(
    name: string,
    label: string,
    picture: unknown,
    load?: () => unknown,
  ): TemplateResult {
    const choose = (): void => {
      this.onChoose(name);
      load?.();
    };
    return html`<button
      data-set=${name}
      aria-pressed=${name === this.chosen}
      ?disabled=${this.locked}
      @click=${choose}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">${picture}</svg><span>${label}</span>
    </button>`;
  }
}
