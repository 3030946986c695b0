import { useMemo, useState } from "react";
import type { Chart } from "../../chart";
import { oneScene } from "../../core/document/scenes";
import { type AirtollDocument, type ExportSettings, type Scene, useJob } from "../../core/engine";
import { linkTo, publicAddress, useRoute, useScene } from "../../scene/state";
import { Notice, Select } from "../../ui";
import { Downloads } from "./Downloads";
import "./export.css";
import { characterWarnings } from "../../core/export/formats";
import { bibliographyOf, finishedCharts, sheetOf } from "../../core/export/prepare";
import { usualSettings } from "../../core/export/sizes";
import { Preview } from "./Preview";
import { ReportTexts } from "./ReportTexts";
import { SettingsForm } from "./SettingsForm";
import { TablePanel } from "./TablePanel";

const ALL = "all";

async function* gather(from: { scene: Scene } | { chart: Chart }) {
  const charts = "chart" in from ? [from.chart] : await finishedCharts(from.scene);
  yield { charts, sources: await bibliographyOf(charts) };
}

/** A link to this one scene, set to export as it does now. */
function linkToFigure(document: AirtollDocument, scene: Scene): string | undefined {
  try {
    return linkTo(oneScene(document, scene), publicAddress());
  } catch {
    // Too large for a link, which the page has already said.
    return undefined;
  }
}

/** One way in for both, since each part that loads on demand adds its list of files to the first download. */
export function ExportPanel({ chart, table }: { chart?: Chart; table?: boolean }) {
  return table ? <TablePanel /> : <FigurePanel chart={chart} />;
}

/** Exports `chart`, or without one the plots of the scene on show. */
function FigurePanel({ chart }: { chart?: Chart }) {
  const { document, scene, editScene } = useScene();
  const exploring = useRoute().page === "explore" || !chart;
  const figure = chart && "figure" in chart ? chart.figure : undefined;
  const ofScene = exploring && (!chart || figure !== undefined);
  const [focus, setFocus] = useState(ofScene ? (figure ?? scene.focus ?? undefined) : undefined);
  // A chart from another page has no scene to keep its settings in.
  const [unsaved, setUnsaved] = useState<ExportSettings>();
  const settings = useMemo(() => unsaved ?? scene.export ?? usualSettings(), [unsaved, scene.export]);
  const save = (next: ExportSettings) => editScene((draft) => Object.assign(draft, { export: next }), "export");

  const { value, problem } = useJob(gather, chart && !ofScene ? { chart } : { scene: { ...scene, export: undefined } });
  const sheet = useMemo(
    () =>
      value &&
      sheetOf(
        value.charts.filter((_, index) => index === (focus ?? index)),
        settings,
        value.sources,
      ),
    [value, focus, settings],
  );
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!value || !sheet) return <p role="status">Drawing the figure…</p>;

  const plots = value.charts.map((one, index) => ({
    value: `${index}`,
    label: one.kind === "line" ? one.y.label : one.title,
  }));
  const link = exploring
    ? linkToFigure(document, { ...scene, export: settings, ...(ofScene && { focus }) })
    : location.href;
  const warning = characterWarnings(sheet, ["pdf", "tex"]).join(" ");
  return (
    <div className="export">
      <div className="stack">
        {plots.length > 1 && (
          <Select
            label="Plot"
            value={`${focus ?? ALL}`}
            options={[{ value: ALL, label: "All plots" }, ...plots]}
            onChange={(choice) => setFocus(choice === ALL ? undefined : Number(choice))}
          />
        )}
        <SettingsForm settings={settings} onChange={exploring ? save : setUnsaved} />
        <Downloads sheet={sheet} />
        {warning && <Notice tone="warning">{warning}</Notice>}
      </div>
      <Preview sheet={sheet} />
      <ReportTexts sheet={sheet} link={link} sources={value.sources} />
    </div>
  );
}
