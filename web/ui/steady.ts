import { type FunctionComponent, memo } from "react";

/**
 * Redraws only when the data in its props differ, since the core's answers are new objects at every move of a drag.
 * Callbacks are not compared, so those of an earlier drawing must still serve.
 */
export const steady = <Props extends object>(component: FunctionComponent<Props>) =>
  memo(component, (before, now) => JSON.stringify(before) === JSON.stringify(now));
