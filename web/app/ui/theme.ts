import { css } from "lit";

const dark = css`
  --bp-scheme: dark;
  --bp-background: #0f131b;
  --bp-surface: #181e29;
  --bp-text: #e7ebf3;
  --bp-muted: #9da8bc;
  --bp-border: #2a3343;
  --bp-accent: #8f9bff;
  --bp-on-accent: #10132b;
  --bp-blue: #62a8ff;
  --bp-green: #43cf8f;
  --bp-orange: #ffa24d;
  --bp-red: #ff7079;
  --bp-purple: #d08cf5;
  --bp-teal: #41cfdc;
`;

/** The variables that every view and plot draws from. A host page may override them. */
export const themeStyles = css`
  :host {
    --bp-scheme: light;
    --bp-background: #f3f5f9;
    --bp-surface: #ffffff;
    --bp-text: #1b2333;
    --bp-muted: #5a667c;
    --bp-border: #e0e5ee;
    --bp-accent: #4650dd;
    --bp-on-accent: #ffffff;
    --bp-blue: #1f6fe0;
    --bp-green: #0b8048;
    --bp-orange: #c75c06;
    --bp-red: #d1242f;
    --bp-purple: #9b3fd1;
    --bp-teal: #087f8c;
    --bp-font:
      -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", "Liberation Sans",
      "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
    --bp-font-size: 14px;
    --bp-line-width: 2px;
    --bp-radius: 12px;
    --bp-tint: #8f9bff22;
    --bp-outline: #7c88a080;
  }
  /* Where they can, these two follow a host page's colours. */
  @supports (color: color-mix(in srgb, red, red)) {
    :host {
      --bp-tint: color-mix(in srgb, var(--bp-accent) 10%, var(--bp-surface));
      --bp-outline: color-mix(in srgb, var(--bp-muted) 38%, var(--bp-surface));
    }
  }
  :host([theme="dark"]) {
    ${dark}
  }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme="light"])) {
      ${dark}
    }
  }
`;
