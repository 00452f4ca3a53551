import type { Language } from "../ui/texts";
import { catalogTexts } from "./catalog-texts";

export type Kind = keyof typeof catalogTexts.en;

/** "Levenberg-Marquardt"; the name itself for one that has no text. */
export function plainName(kind: Kind, name: string, language: Language): string {
  return (catalogTexts[language][kind] as Record<string, string>)[name] ?? name;
}

/** "Levenberg-Marquardt (trainlm)". */
export function pairedName(kind: Kind, name: string, language: Language): string {
  const plain = plainName(kind, name, language);
  const lower = plain.toLowerCase();
  // "Max epochs" shows its name well enough, but "Sine" and "Bipolar logistic" do not.
  const shown = kind === "activation" ? lower === name : lower.includes(name);
  return shown ? plain : `${plain} (${name})`;
}
