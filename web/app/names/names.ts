import type { Language } from "../ui/texts";
import { catalogTexts } from "./catalog-texts";

export type Kind = keyof typeof catalogTexts.en;

/** "Levenberg-Marquardt"; the name itself for one that has no text. */
export function plainName(kind: Kind, name: string, language: Language): string {
  return (catalogTexts[language][kind] as Record<string, string>)[name] ?? name;
}

/** "Levenberg-Marquardt (trainlm)", but not "Adam (adam)" or "Adam 算法 (adam)". */
export function pairedName(kind: Kind, name: string, language: Language): string {
  const plain = plainName(kind, name, language);
  return plain
    .toLowerCase()
    .replace(/[^ -~]/g, "")
    .trim() === name
    ? plain
    : `${plain} (${name})`;
}
