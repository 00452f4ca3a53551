// Marked and Temml are large: import this module only from code that is loaded lazily.
import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Token, Tokens } from "marked";
import { formula, formulaStyles } from "./formula";
import { type ProseToken, readMarkdown } from "./markdown";

/** Add these to the styles of any view that shows prose. */
export const proseStyles = css`
  ${formulaStyles}
  .prose {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    line-height: 1.55;
    overflow-wrap: anywhere;
    /* A formula can shift its parts anywhere; they must not cover the page. */
    overflow: clip;
  }
  .prose :is(p, ul, ol, pre, blockquote, hr, h3) {
    margin: 0;
  }
  .prose :is(ul, ol) {
    padding-inline-start: 1.4em;
  }
  .prose a {
    color: var(--bp-accent);
  }
  .prose code {
    padding: 0.05em 0.3em;
    border-radius: 0.3em;
    background: var(--bp-tint);
    font-size: 0.92em;
  }
  .prose pre {
    white-space: pre-wrap;
  }
  .prose blockquote {
    padding-inline-start: 0.8em;
    border-inline-start: 3px solid var(--bp-outline);
  }
  .prose table {
    border-collapse: collapse;
  }
  .prose :is(th, td) {
    padding: 0.2em 0.5em;
    border-bottom: 1px solid var(--bp-border);
    text-align: start;
  }
  .prose .displayed {
    display: block;
    padding-block: 0.3em;
    overflow: auto hidden;
  }
`;

function table({ header, rows }: Tokens.Table): unknown {
  const cells = (row: Tokens.TableCell[]): unknown =>
    row.map((cell) =>
      cell.header ? html`<th>${all(cell.tokens)}</th>` : html`<td>${all(cell.tokens)}</td>`,
    );
  return html`<table>
    ${[header, ...rows].map(
      (row) =>
        html`<tr>
          ${cells(row)}
        </tr>`,
    )}
  </table>`;
}

function list({ ordered, start, items }: Tokens.List): unknown {
  const entries = items.map((item) => html`<li>${all(item.tokens)}</li>`);
  // prettier-ignore
  return ordered ? html`<ol start=${start}>${entries}</ol>` : html`<ul>${entries}</ul>`;
}

function link({ href, tokens }: Tokens.Link): unknown {
  if (!/^https?:\/\//i.test(href)) return all(tokens);
  return html`<a href=${href} target="_blank" rel="noopener noreferrer">${all(tokens)}</a>`;
}

/** Only the elements named here can appear, and text reaches them only as text. */
function one(token: ProseToken): unknown {
  switch (token.type) {
    case "formula":
      return token.display
        ? html`<span class="displayed">${formula(token.tex, true)}</span>`
        : formula(token.tex);
    case "paragraph":
      return html`<p>${all(token.tokens)}</p>`;
    case "heading":
      return html`<h3>${all(token.tokens)}</h3>`;
    case "blockquote":
      return html`<blockquote>${all(token.tokens)}</blockquote>`;
    case "strong":
      return html`<strong>${all(token.tokens)}</strong>`;
    case "em":
      return html`<em>${all(token.tokens)}</em>`;
    case "del":
      return html`<del>${all(token.tokens)}</del>`;
    case "code":
      return html`<pre>${token.text}</pre>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "list":
      return list(token);
    case "table":
      return table(token);
    case "link":
      return link(token);
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
    case "image":
      return token.text;
    case "space":
    case "def":
      return nothing;
    default:
      return token.raw;
  }
}

function all(tokens: (Token | ProseToken)[]): unknown[] {
  return (tokens as ProseToken[]).map(one);
}

function rendered(text: string): unknown {
  try {
    return all(readMarkdown(text));
  } catch {
    // Nested too deeply for the stack.
    return html`<pre>${text}</pre>`;
  }
}

/**
 * Markdown with `$…$` formulas, for a Lit template. It is safe for anyone's text: HTML is shown as
 * typed, an image as its description, and nothing is fetched.
 */
export function prose(text: string): unknown {
  return guard([text], () => html`<div class="prose">${rendered(text)}</div>`);
}

/** The same for one line inside a label, with no block around it. */
export function phrase(text: string): unknown {
  return guard([text], () =>
    readMarkdown(text).map((token) =>
      token.type === "paragraph" ? all(token.tokens) : one(token),
    ),
  );
}
