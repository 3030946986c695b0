/** The core's second module, which curves do without. It comes as a script, since that needs no CORS header. */

import { NOT_DOWNLOADED } from "../../core/engine/assets";
import { moduleUrls } from "../../core/engine/modules";

/** Gives the way to fetch the module, once, from beside `first`, the script that is running. */
export function labLoader(site: string, first: HTMLScriptElement | null): () => Promise<void> {
  let loading: Promise<void> | undefined;
  const load = (done: () => void, fail: (error: Error) => void) => {
    // airtoll-lab.js leaves the module on its own element, as a data URL.
    const script: HTMLScriptElement & { core?: string } = document.createElement("script");
    script.src = new URL("airtoll-lab.js", site).href;
    script.nonce = first?.nonce ?? "";
    script.onload = script.onerror = () => {
      script.remove();
      if (script.core) {
        moduleUrls.lab = script.core;
        return done();
      }
      loading = undefined;
      fail(new Error(NOT_DOWNLOADED));
    };
    document.head.append(script);
  };
  return () => {
    loading ??= new Promise(load);
    return loading;
  };
}
