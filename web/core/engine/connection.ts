import { wrap } from "comlink";
import { loadAsset } from "./assets";
import { EngineError } from "./errors";
import { type ModuleName, moduleUrls } from "./modules";
import type { Reply, Runner } from "./runner";
import CoreWorker from "./worker?worker";

/** A started WASM module. Once `alive` is false, a new connection is needed. */
export interface Connection {
  alive: boolean;
  call(name: string, request: string): Promise<Reply>;
}

/** Starts a module in a worker of its own, or in this thread where workers are refused or absent. */
export async function connect(module: ModuleName): Promise<Connection> {
  if (typeof WebAssembly === "undefined") throw blocked();
  const bytes = loadAsset(moduleUrls[module]).catch(() => {
    throw new EngineError(
      "Airtoll's core could not be downloaded. Check the connection and reload; your work is kept.",
    );
  });
  return inWorker(module, bytes).catch(() => inThisThread(module, bytes));
}

async function inWorker(module: ModuleName, bytes: Promise<Uint8Array<ArrayBuffer>>): Promise<Connection> {
  const worker = new CoreWorker({ name: `airtoll-${module}` });
  const remote = wrap<Runner>(worker);
  // A dead worker answers nothing, so whoever waits for it must be told.
  const waiting = new Set<(error: Error) => void>();
  const untilDeath = <Value>(send: () => Promise<Value>) =>
    new Promise<Value>((resolve, reject) => {
      waiting.add(reject);
      send()
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  const connection: Connection = {
    alive: true,
    call: (name, request) => untilDeath(() => remote.call(module, name, request)),
  };
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    connection.alive = false;
    worker.terminate();
    const death = new EngineError(
      "Airtoll's core stopped unexpectedly, and restarts at your next change. Your work is kept.",
    );
    for (const reject of waiting) reject(death);
  });
  try {
    await untilDeath(async () => remote.start(module, await bytes));
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return connection;
}

async function inThisThread(module: ModuleName, bytes: Promise<Uint8Array<ArrayBuffer>>): Promise<Connection> {
  const [{ runner }, loaded] = await Promise.all([import("./runner"), bytes]);
  await runner.start(module, loaded).catch(() => {
    throw blocked();
  });
  return {
    alive: true,
    async call(name, request) {
      // A page gets to paint and to hear its user between slices.
      if (typeof document !== "undefined") await new Promise((resume) => setTimeout(resume));
      return runner.call(module, name, request);
    },
  };
}

function blocked(): EngineError {
  return new EngineError(
    "Airtoll computes with WebAssembly, which this browser or site blocks. " +
      "A content security policy must allow 'wasm-unsafe-eval'. Your work is kept.",
  );
}
