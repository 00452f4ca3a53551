import { projectorSwitch } from "../projector/entry";
import { shareAction } from "../share/action";
import type { Entry } from "../ui/registry";
import { languageSwitch, themeSwitch } from "./preferences";

/** The buttons at the right of the header, in order. */
export const headerActions: Entry[] = [
  shareAction,
  { render: languageSwitch },
  { render: themeSwitch },
  { render: projectorSwitch },
];
