/** `<airtoll-chart>`: the embed in a shadow root. All charts on a page share this script's one core. */

import { createRoot, type Root } from "react-dom/client";
import { Embed, type EmbedHost } from "../../scene/embed/Embed";

export const TAG = "airtoll-chart";

export function defineElement(host: EmbedHost, styles: CSSStyleSheet): void {
  class AirtollChart extends HTMLElement {
    static observedAttributes = ["link", "scene", "figure", "controls", "width", "height"];
    #size = new CSSStyleSheet();
    #root: Root | undefined;

    connectedCallback() {
      const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [styles, this.#size];
      this.#root = createRoot(shadow);
      // While the page is being parsed, a document written inside the element has not arrived yet.
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => this.#show(), { once: true });
      else this.#show();
    }

    disconnectedCallback() {
      this.#root?.unmount();
      this.#root = undefined;
    }

    attributeChangedCallback() {
      this.#show();
    }

    #show() {
      const given = (name: string) => this.getAttribute(name)?.trim();
      // As a rule, so that the page's own styles win, as they do over an image's attributes.
      this.#size.replaceSync(":host {}");
      for (const side of ["width", "height"]) {
        const length = given(side)?.replace(/^[\d.]+$/, "$&px") ?? "";
        (this.#size.cssRules[0] as CSSStyleRule).style.setProperty(side, length);
      }
      this.#root?.render(
        <Embed
          {...host}
          link={given("link")}
          json={this.querySelector('script[type="application/json"]')?.textContent}
          scene={given("scene")}
          figure={given("figure")}
          controls={given("controls")
            ?.split(/[\s,]+/)
            .filter(Boolean)}
        />,
      );
    }
  }
  customElements.define(TAG, AirtollChart);
}
