/** Whether an address leads nowhere from another computer. */
export function isPrivate(site: string): boolean {
  return !/^https?:/.test(site) || /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(site).hostname);
}

/** A typed address as the base of links, or nothing if it is no web address. */
export function hostedAddress(typed: string): string | undefined {
  if (!/^https?:\/\//i.test(typed.trim()) || !URL.canParse(typed.trim())) return undefined;
  const { origin, pathname } = new URL(typed.trim());
  return origin + (/\/$|\.html?$/.test(pathname) ? pathname : `${pathname}/`);
}
