import type { BarChart, LineChart } from "../../../chart";
import { deferred, IconButton, Popover } from "../../../ui";
import { useStore } from "../../state";
import { ExportButton } from "../ExportButton";

const FigureSettings = deferred(async () => (await import("./FigureSettings")).FigureSettings);

interface Props {
  chart: LineChart | BarChart;
  index: number;
  isFocused: boolean;
}

export function PlotActions({ chart, index, isFocused }: Props) {
  const { editScene } = useStore();
  const subject = (chart.kind === "line" ? chart.y : chart.value).label;
  return (
    <>
      <Popover className="plot-action" icon="tune" label={`Change the plot: ${subject}`}>
        {(close) => <FigureSettings chart={chart} index={index} close={close} />}
      </Popover>
      <ExportButton chart={chart} subject={subject} />
      <IconButton
        className="plot-action plot-enlarge"
        icon={isFocused ? "shrink" : "expand"}
        label={isFocused ? "Show all plots" : `Fill the page: ${subject}`}
        onClick={() => editScene((draft) => Object.assign(draft, { focus: isFocused ? undefined : index }))}
      />
    </>
  );
}
