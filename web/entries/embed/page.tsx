/** The page that an iframe shows: `embed.html#d=CODE`. */

import { createRoot } from "react-dom/client";
import { Embed, type EmbedHost } from "../../scene/embed/Embed";

export function fillPage(container: HTMLElement, host: EmbedHost, styles: CSSStyleSheet): void {
  document.adoptedStyleSheets = [styles];
  container.style.cssText = "position: fixed; inset: 0";
  const root = createRoot(container);
  const show = () => root.render(<Embed link={location.hash} {...host} />);
  addEventListener("hashchange", show);
  show();
}
