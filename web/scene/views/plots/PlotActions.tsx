import { createContext, memo, use } from "react";
import type { BarChart, LineChart } from "../../../chart";
import { deferred, IconButton, Popover } from "../../../ui";
import { useStore } from "../../state";
import { ExportButton } from "../ExportButton";

const FigureSettings = deferred(async () => (await import("./FigureSettings")).FigureSettings);

interface Props {
  index: number;
  isFocused: boolean;
}

type Plotted = LineChart | BarChart;

/** The chart changes at every frame of a drag, and so goes round the buttons to the two parts that read it. */
const ChartContext = createContext<Plotted | undefined>(undefined);
const useChart = () => use(ChartContext) as Plotted;
const Settings = (props: { index: number; close(): void }) => <FigureSettings chart={useChart()} {...props} />;
const Export = ({ subject }: { subject: string }) => <ExportButton chart={useChart()} subject={subject} />;

export function PlotActions({ chart, ...props }: Props & { chart: Plotted }) {
  return (
    <ChartContext value={chart}>
      <Buttons subject={(chart.kind === "line" ? chart.y : chart.value).label} {...props} />
    </ChartContext>
  );
}

const Buttons = memo(function Buttons({ subject, index, isFocused }: Props & { subject: string }) {
  const { editScene } = useStore();
  return (
    <>
      <Popover className="plot-action" icon="tune" label={`Change the plot: ${subject}`}>
        {(close) => <Settings index={index} close={close} />}
      </Popover>
      <Export subject={subject} />
      <IconButton
        className="plot-action plot-enlarge"
        icon={isFocused ? "shrink" : "expand"}
        label={isFocused ? "Show all plots" : `Fill the page: ${subject}`}
        onClick={() => editScene((draft) => Object.assign(draft, { focus: isFocused ? undefined : index }))}
      />
    </>
  );
});
