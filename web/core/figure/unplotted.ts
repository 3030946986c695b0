/** A user's points that a plot cannot show. None goes without a word. */

import type { FigureData, Scene, ScenePlot } from "../engine";

export function unplottedNotes(
  scene: Scene,
  { x }: ScenePlot,
  { metric, relative }: FigureData,
  index: number,
): string[] {
  const figure = scene.figures[index];
  const isOffPlot = ([at, y]: readonly [number, number]) =>
    at < x.min || at > x.max || y < (figure?.min ?? y) || y > (figure?.max ?? y) || (figure?.scale === "log" && y <= 0);
  return (scene.overlays ?? [])
    .filter((overlay) => overlay.metric === metric && overlay.parameter === x.parameter)
    .flatMap(({ name, points }) => {
      if (relative) return `This plot shows percentages, so “${name}” is not drawn.`;
      const count = points.filter(isOffPlot).length;
      if (count === 0) return [];
      return `${count} of the ${points.length} points of “${name}” ${count === 1 ? "lies" : "lie"} beyond a locked or logarithmic axis.`;
    });
}
