// A tutorial author's page, on an origin of its own.
import { onTestFinished } from "vitest";
import { codeBlocks } from "../lib/support/docs.js";
import { serve } from "./harness.js";
import { openPage } from "./open.js";

export const PUBLISHED = "https://example.org/lab/";

/** The code blocks of one language in docs/embedding.md. */
export const documented = (language) => codeBlocks("docs/embedding.md", language);

/** Opens a page with this body. In it and in `policy`, `PUBLISHED` stands for the site. */
export async function openHost(body, { policy, prepare, ...options } = {}) {
  const opened = await openPage(options);
  const local = (text) => text.replaceAll(PUBLISHED, opened.site);
  const host = await serve((request, response) => {
    if (request.url !== "/") return response.writeHead(204).end();
    // Not UTF-8, as on many older Chinese sites.
    response.setHeader("Content-Type", "text/html; charset=gbk");
    if (policy) response.setHeader("Content-Security-Policy", local(policy));
    response.end(local(`<!doctype html><title>Host</title>${body}`));
  });
  onTestFinished(host.close);
  await prepare?.(opened.page);
  await opened.page.goto(host.url);
  return { ...opened, host: host.url };
}

export const SCRIPT = `<script src="${PUBLISHED}backprop-lab.js"></script>`;
