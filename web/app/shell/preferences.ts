/** The language and the theme: their switches, and remembering them. */
import type { nothing, TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import { button } from "../ui/button";
import { icons } from "../ui/icons";
import { LANGUAGE_TAGS } from "../ui/texts";
import { texts } from "./texts";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function remember(lab: Lab, name: "language" | "theme"): void {
  try {
    if (lab.ownsPage) localStorage.setItem(`backprop-lab.${name}`, lab.presentation[name]);
  } catch {
    // Where storage is forbidden, a choice lasts for this visit.
  }
}

export function keepPreferences(lab: Lab): void {
  try {
    const language = localStorage.getItem("backprop-lab.language");
    const theme = localStorage.getItem("backprop-lab.theme");
    if (language === "en" || language === "zh") lab.present({ language });
    if (theme === "light" || theme === "dark") lab.present({ theme });
  } catch {
    // Where storage is forbidden, the browser's own preferences hold.
  }
}

export function describeDocument(lab: Lab, signal: AbortSignal): void {
  const describe = (): void => {
    const { language } = lab.presentation;
    if (document.documentElement.lang === LANGUAGE_TAGS[language]) return;
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.title = `Backprop Lab · ${texts[language].tagline}`;
  };
  describe();
  signal.addEventListener("abort", lab.subscribe(describe));
}

export function languageSwitch(lab: Lab): TemplateResult | typeof nothing {
  const english = lab.presentation.language === "en";
  return button(lab, {
    id: "language",
    label: english ? "中文" : "English",
    look: "quiet",
    onClick() {
      lab.present({ language: english ? "zh" : "en" });
      remember(lab, "language");
    },
  });
}

export function themeSwitch(lab: Lab): TemplateResult | typeof nothing {
  const { theme, language } = lab.presentation;
  const dark = theme === "auto" ? prefersDark.matches : theme === "dark";
  return button(lab, {
    id: "theme",
    label: texts[language][dark ? "light" : "dark"],
    icon: icons.theme,
    iconOnly: true,
    look: "quiet",
    onClick() {
      lab.present({ theme: dark ? "light" : "dark" });
      remember(lab, "theme");
    },
  });
}
