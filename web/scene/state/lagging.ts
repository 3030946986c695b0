/** Ways for a part of the page to fall behind, so that a drag's frames go to the plots. */

import { startTransition, useDeferredValue, useEffect, useRef, useState } from "react";

/** How long the rest of the page waits for finer curves or for a drag to pause, so as to redraw once for all. */
const MOST_WAIT_MS = 200;

/** The newest value, or while `isHeld` the last one before. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState(value);
  if (!isHeld && held !== value) setHeld(value);
  return isHeld ? held : value;
}

/** The newest results, once the plots have them. In a gesture, that is when they have been painted. */
export function useAfterPlots<Value>(results: Value, isMoving: boolean, isPending: boolean): Value {
  const [painted, setPainted] = useState(results);
  if (!isMoving && painted !== results) setPainted(results);
  const queue = useRef<{ results: Value; isPending: boolean; timer?: number }>({ results, isPending }).current;
  useEffect(() => {
    const isNew = queue.results !== results;
    Object.assign(queue, { results, isPending });
    const release = () => {
      clearTimeout(queue.timer);
      queue.timer = undefined;
      startTransition(() => setPainted(queue.results));
    };
    if (!isMoving) return;
    if (isNew) queue.timer ??= window.setTimeout(release, MOST_WAIT_MS);
    // A task posted from a frame's callback runs once that frame has been painted. By then a drag has moved on.
    if (!isPending) requestAnimationFrame(() => setTimeout(() => queue.isPending || release()));
  }, [queue, results, isMoving, isPending]);
  return useDeferredValue(isMoving ? painted : results);
}
