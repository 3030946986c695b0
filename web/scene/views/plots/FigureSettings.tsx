import { type BarChart, drawnRange, type LineChart } from "../../../chart";
import { valueSpan } from "../../../chart/bars/bars";
import { scaleOf } from "../../../chart/draw/scale";
import { restoreOnReturn } from "../../../core/document/returning";
import type { Figure } from "../../../core/engine";
import { hasParts } from "../../../core/figure/barCharts";
import { metricOptions } from "../../../core/figure/suitedAxis";
import { Button, RangeFields, Select, setLog, Toggle } from "../../../ui";
import { useBars, useCatalog, useScene } from "../../state";

interface Props {
  chart: LineChart | BarChart;
  index: number;
  close(): void;
}

export function FigureSettings({ chart, index, close }: Props) {
  const { scene, editScene, settle, history } = useScene();
  const catalog = useCatalog();
  const { metrics, limits } = catalog;
  const bars = useBars();
  const figure = scene.figures[index];
  if (!figure) return null;
  const edit = (recipe: (draft: Figure) => void, gesture?: string) =>
    editScene((draft) => recipe(draft.figures[index] as Figure), gesture);
  const switchTo = (metric: Figure["metric"]) =>
    editScene((draft) => {
      Object.assign(draft.figures[index] as Figure, { metric, min: undefined, max: undefined });
      restoreOnReturn(draft, history());
    });
  const rearrange = (figures: Figure[]) => {
    close();
    editScene((draft) => Object.assign(draft, { figures, focus: undefined }));
  };
  const canStack = chart.kind === "bars" && bars !== undefined && hasParts(bars.answer, index);
  const isStacked = canStack && Boolean(figure.stacked);
  const scale = figure.scale ?? (chart.kind === "line" ? chart.y : chart.value).scale;
  const isLog = scale === "log" && !scene.relative && !isStacked;
  const drawn =
    chart.kind === "line"
      ? drawnRange(chart)
      : { ...valueSpan(chart), domain: scaleOf(valueSpan(chart), [0, 1], 5).domain };
  const unplotted = metrics.find(({ id }) => scene.figures.every(({ metric }) => metric !== id));
  return (
    <div className="stack axis-settings">
      <Select
        label="Metric"
        value={figure.metric}
        options={metricOptions(catalog)}
        hint={metrics.find(({ id }) => id === figure.metric)?.help}
        onChange={switchTo}
      />
      {canStack && (
        <Toggle
          label="Stack its parts"
          checked={isStacked}
          onChange={(stacked) => edit((draft) => Object.assign(draft, { stacked }))}
        />
      )}
      <Toggle
        label={chart.kind === "line" ? "Logarithmic y axis" : "Logarithmic axis"}
        checked={isLog}
        disabled={scene.relative || isStacked}
        hint={scene.relative && "Changes in percent can be zero or negative."}
        onChange={(log) => edit((draft) => setLog(draft, log))}
      />
      <RangeFields
        bounds={figure}
        onSettle={settle}
        drawn={drawn.domain}
        unit={drawn.unit}
        log={isLog}
        onChange={(bounds, gesture) =>
          edit((draft) => Object.assign(draft, bounds, isLog && { scale: "log" }), gesture)
        }
      />
      <div className="row">
        {scene.figures.length > 1 && (
          <Button onClick={() => rearrange(scene.figures.toSpliced(index, 1))}>Remove this plot</Button>
        )}
        {scene.figures.length < limits.figures && unplotted && (
          <Button onClick={() => rearrange([...scene.figures, { metric: unplotted.id }])}>Add a plot</Button>
        )}
      </div>
    </div>
  );
}
