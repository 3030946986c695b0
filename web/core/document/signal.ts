import { useSyncExternalStore } from "react";

/** A value that lives outside React and can be watched. */
export interface Signal<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function signal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSignal<Value>(source: Pick<Signal<Value>, "get" | "subscribe">): Value {
  return useSyncExternalStore(source.subscribe, source.get, source.get);
}
