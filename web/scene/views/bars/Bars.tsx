import { useMemo } from "react";
import { type BarChart, useChartTheme } from "../../../chart";
import { BarPlot } from "../../../chart/bars";
import { barCharts } from "../../../core/figure/barCharts";
import { useBars, useCatalog } from "../../state";
import { PlotActions } from "../plots/PlotActions";
import "./bars.css";

/** In ems: a line for each bar and a gap for each group, beside the heading, the axis and the key. */
const heightOf = ({ groups, series, stacked }: BarChart) =>
  groups.length * (1.25 * (stacked ? 1 : series.length) + 0.9) + (series.length > 1 ? 9 : 6);

/** The plots of a scene that has the suite, the hardware or its designs along x. */
export function Bars({ plain }: { plain?: boolean }) {
  const catalog = useCatalog();
  const bars = useBars();
  const { fontSize } = useChartTheme();
  const charts = useMemo(() => (bars ? barCharts(bars.scene, catalog, bars.answer) : []), [bars, catalog]);
  const focus = bars?.scene.focus ?? undefined;
  const shown = charts.filter(({ figure }) => (focus ?? figure) === figure);
  return (
    <div className="plots bars" data-count={shown.length}>
      {shown.map((chart) => (
        <div key={chart.figure} className="plots-cell" style={{ minHeight: heightOf(chart) * fontSize }}>
          <BarPlot
            chart={chart}
            actions={!plain && <PlotActions chart={chart} index={chart.figure ?? 0} isFocused={focus !== undefined} />}
          />
        </div>
      ))}
    </div>
  );
}
