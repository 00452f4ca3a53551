/** Layouts for a view's `:host`. Gaps are in em. */
import { css, type CSSResult } from "lit";

/** Children one below another, none of which can widen the view. */
export const stack = (gap: number): CSSResult => css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: ${gap}em;
  }
`;

/** Children one below another, of which one may take the spare height with `flex: 1`. */
export const column = (gap: number): CSSResult => css`
  :host {
    display: flex;
    flex-direction: column;
    gap: ${gap}em;
  }
`;
