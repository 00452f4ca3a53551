import { Marked, type MarkedToken, type TokenizerExtension } from "marked";

export interface FormulaToken {
  type: "formula";
  raw: string;
  tex: string;
  display: boolean;
}

export type ProseToken = MarkedToken | FormulaToken;

const DISPLAY = /^\$\$([^$]+)\$\$/;
// No space inside the dollars and no digit after them, so that "$5 and $10" stays money.
const INLINE = /^\$(?!\s)([^$\n]*[^$\s])\$(?!\d)/;

const formulas: TokenizerExtension = {
  name: "formula",
  level: "inline",
  start: (source) => source.indexOf("$"),
  tokenizer(source): FormulaToken | undefined {
    const display = DISPLAY.exec(source);
    const match = display ?? INLINE.exec(source);
    return match
      ? { type: "formula", raw: match[0], tex: match[1], display: !!display }
      : undefined;
  },
};

// With the two HTML rules off, a tag is ordinary text.
const markdown = new Marked({
  extensions: [formulas],
  tokenizer: { html: () => undefined, tag: () => undefined },
  breaks: true,
});

/** Markdown with `$…$` and `$$…$$` formulas, as a tree. */
export function readMarkdown(text: string): ProseToken[] {
  return markdown.lexer(text) as ProseToken[];
}
