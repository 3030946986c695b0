/** The manual's Markdown, built into the page so that it is there offline. */

import { Marked } from "marked";

const FILES = import.meta.glob<string>("../../../docs/**/*.md", { query: "?raw", import: "default", eager: true });

/** By path within docs/. */
export const PAGES = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/.*?docs\//, ""), text]));

export const titleOf = (page: string) => /^# (.*)/.exec(PAGES.get(page) ?? "")?.[1] ?? page;

/** Where a link on the page `from` leads, if that is in the manual. */
export function targetOf(href: string, from: string): { page: string; anchor: string } | undefined {
  const { protocol, pathname, hash } = new URL(href, `manual:/docs/${from}`);
  const page = pathname.replace("/docs/", "");
  return protocol === "manual:" && PAGES.has(page) ? { page, anchor: hash.slice(1) } : undefined;
}

/** As GitHub names a heading. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");

export function htmlOf(page: string): string {
  const markdown = new Marked({
    renderer: {
      // The dialog's own title is an h2.
      heading({ tokens, depth, text }) {
        return `<h${depth + 2} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth + 2}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (targetOf(href, page)) return `<a href="${href}">${text}</a>`;
        // A link into the source code has nowhere to go from here.
        return href.startsWith("https:") ? `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>` : text;
      },
    },
  });
  // What scrolls sideways must be reachable by keyboard.
  return markdown.parse(PAGES.get(page) ?? "", { async: false }).replace(/<(table|pre)>/g, '<$1 tabindex="0">');
}
