import { type FunctionComponent, memo } from "react";

/**
 * Redraws only when the data in its props differ, since the core's answers are new objects at every move of a drag.
 * Callbacks are not compared, so those of an earlier drawing must still serve. `dataOf` can leave out more.
 */
export const steady = <Props extends object>(
  component: FunctionComponent<Props>,
  dataOf: (props: Props) => unknown = (props) => props,
) => memo(component, (before, now) => JSON.stringify(dataOf(before)) === JSON.stringify(dataOf(now)));
