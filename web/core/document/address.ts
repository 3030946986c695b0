/** The part of a URL after `#`: `#d=CODE` on the Explore page, and `#/papers/soini?d=CODE` on another. */

export const PAGES = ["explore", "frame", "papers", "lessons", "models"] as const;
export type Page = (typeof PAGES)[number];

export interface Route {
  page: Page;
  /** A place within the page, such as one paper; often empty. */
  sub: string;
}

export interface Address extends Route {
  /** The encoded document, if the address carries one. */
  code?: string;
}

/** Gives nothing for a fragment that Airtoll did not write. */
export function parseAddress(hash: string): Address | undefined {
  const match = /^#?(?:\/([a-z]*)(?:\/([\w./-]*))?\??)?(?:d(?:=|%3D)(.*))?$/s.exec(hash);
  const page = PAGES.find((name) => name === (match?.[1] || "explore"));
  return match && page ? { page, sub: match[2] ?? "", code: match[3] } : undefined;
}

export function formatAddress({ page, sub, code }: Address): string {
  const place = page === "explore" && !sub ? "" : `/${page}${sub && `/${sub}`}`;
  if (code === undefined) return `#${place || "/"}`;
  return `#${place}${place && "?"}d=${code}`;
}
