import { css } from "lit";
import { baseStyles } from "../ui/styles";

/** For a view that is one plot, as high as the view. */
export const plotPanelStyles = [
  baseStyles,
  css`
    :host {
      position: relative;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `,
];
