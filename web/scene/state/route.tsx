import type { ComponentProps, MouseEvent } from "react";
import { formatAddress, type Page, type Route } from "../../core/document/address";
import { signal, useSignal } from "../../core/document/signal";

/** The page on show. The address bar follows it. */
export const route = signal<Route>({ page: "explore", sub: "" });

export function navigate(page: Page, sub = ""): void {
  if (page !== route.get().page || sub !== route.get().sub) route.set({ page, sub });
}

export function useRoute(): Route {
  return useSignal(route);
}

/** A link to another page that takes the current document along. */
export function PageLink({ page, sub = "", ...anchor }: ComponentProps<"a"> & { page: Page; sub?: string }) {
  function follow(event: MouseEvent<HTMLAnchorElement>) {
    anchor.onClick?.(event);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(page, sub);
  }
  return <a {...anchor} href={formatAddress({ page, sub })} onClick={follow} />;
}
