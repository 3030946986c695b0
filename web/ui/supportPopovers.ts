/** Safari 16 and Firefox 115 lack the Popover API, on which menus and tips rest. */
export async function supportPopovers(): Promise<void> {
  if (!("popover" in HTMLElement.prototype)) await import("@oddbird/popover-polyfill");
}
