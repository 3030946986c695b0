import * as explorer from "./generated/airtoll_explorer.js";
import * as lab from "./generated/airtoll_lab.js";
import type { ModuleName } from "./modules";

const glues = { explorer, lab };

export interface Reply {
  json: string;
  /** The core's own time, without any wait for a busy page. */
  ms: number;
}

/** Runs calls on a WASM module in this thread, which is a worker's wherever one is allowed. */
export const runner = {
  async start(module: ModuleName, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    await glues[module].default({ module_or_path: bytes });
  },

  /** JSON in, JSON out. */
  call(module: ModuleName, name: string, request: string): Reply {
    const calls = glues[module] as unknown as Record<string, (request: string) => string>;
    try {
      const started = performance.now();
      const json = (calls[name] as (request: string) => string)(request);
      return { json, ms: performance.now() - started };
    } catch (trap) {
      // After a panic or a trap the module's memory cannot be trusted.
      glues[module].__wbg_reset_state();
      throw trap;
    }
  },
};

export type Runner = typeof runner;
