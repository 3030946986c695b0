import { type Connection, connect } from "./connection";
import { CoreError, EngineError } from "./errors";
import type { Problem } from "./generated/types";
import { type CallName, type CallRequest, type CallResponse, type ModuleName, moduleOf } from "./modules";
import type { Reply } from "./runner";

const connections = new Map<ModuleName, Promise<Connection>>();
const started = new Map<ModuleName, Connection>();
const failureListeners = new Set<(message: string) => void>();

async function connectionTo(module: ModuleName): Promise<Connection> {
  const known = connections.get(module);
  const connection = await known?.catch(() => undefined);
  if (connection?.alive) return connection;
  // Another caller may have reconnected while this one waited.
  if (connections.get(module) === known) connections.set(module, connect(module));
  return connections.get(module) as Promise<Connection>;
}

function crashed({ message }: Error): EngineError {
  const cause = message.replaceAll("\n", " ");
  return new EngineError(`Airtoll's core failed on this input and has been restarted. Your work is kept. (${cause})`);
}

async function send(name: CallName, request: string): Promise<Reply> {
  try {
    // Once a module runs, a request leaves before the page has drawn the edit that caused it.
    const module = moduleOf(name);
    if (!started.get(module)?.alive) started.set(module, await connectionTo(module));
    return await (started.get(module) as Connection).call(name, request);
  } catch (error) {
    const failure = error instanceof EngineError ? error : crashed(error as Error);
    for (const listener of failureListeners) listener(failure.message);
    throw failure;
  }
}

/** A call's answer, with the milliseconds that the core spent on it. */
export async function timedCall<Name extends CallName>(name: Name, request: CallRequest<Name>) {
  const { json, ms } = await send(name, JSON.stringify(request ?? null));
  const answer: { value: CallResponse<Name> } | { error: Problem } = JSON.parse(json);
  if ("error" in answer) throw new CoreError(answer.error);
  return { value: answer.value, ms };
}

/** The one door to the Rust core. */
export const engine = {
  /** Rejects with a `CoreError` that names the field at fault. */
  async call<Name extends CallName>(name: Name, request: CallRequest<Name>): Promise<CallResponse<Name>> {
    return (await timedCall(name, request)).value;
  },

  /** Hears when WASM is blocked, a worker dies or the core traps. Returns the way to stop listening. */
  onFailure(listener: (message: string) => void): () => void {
    failureListeners.add(listener);
    return () => failureListeners.delete(listener);
  },
};
