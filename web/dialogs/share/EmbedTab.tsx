import { useState } from "react";
import { attempt } from "../../core/document/attempt";
import { embeddedScene } from "../../core/document/embeddedScene";
import { oneScene } from "../../core/document/scenes";
import { usualControl } from "../../core/document/xAxis";
import type { View } from "../../core/engine";
import { type ParameterPath, type Scene, toProblem, useJob } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { FORMATS } from "../../core/export/formats";
import { bibliographyOf, sheetOf } from "../../core/export/prepare";
import { altText, type Sheet } from "../../core/export/sheet";
import { usualSettings } from "../../core/export/sizes";
import { type DesignTable, designTable, tableAnswers } from "../../core/export/table/designTable";
import { metricAxis, parameterAxis } from "../../core/figure";
import { inSentence } from "../../core/figure/axes";
import { shownCharts } from "../../core/figure/shownCharts";
import { Embed } from "../../scene/embed/Embed";
import { isFree, linkTo, useCatalog, useScene } from "../../scene/state";
import { VIEW_NAMES } from "../../scene/views/names";
import { Button, CopyButton, Disclosure, download, Notice, Select, TextField, Toggle } from "../../ui";
import { elementSnippet, heightOf, iframeSnippet, imageSnippet, tableSnippet } from "./snippets";
import { useRelevantParameters } from "./useRelevantParameters";

const KINDS = [
  { value: "iframe", label: "Live, in an iframe" },
  { value: "element", label: "Live, as an element" },
  { value: "image", label: "A linked image" },
] as const;
type Kind = (typeof KINDS)[number]["value"];

const ADVICE: Record<Kind, string> = {
  iframe: "Works in most course pages, and needs no script on the page.",
  element: "For pages that allow scripts. Several charts on one page share one download.",
  image: "For course systems that strip iframes and scripts. Upload the image beside the page.",
};

/** As text, a table needs no upload, and a screen reader can walk it. */
const STILL_TABLE = {
  kind: { value: "image", label: "A plain table, with a link" },
  advice: "For course systems that strip iframes and scripts.",
} as const;

/** They are no charts, and have no picture to stand in for them. */
const LIVE_ONLY: readonly string[] = ["frame", "attack", "timeline"];

/** More than this leaves little room for the plot. */
const MOST_PRESELECTED = 4;

/** What stands in for the live view where no script runs. */
async function* prepareStill(scene: Scene): AsyncGenerator<{ sheet?: Sheet; table?: DesignTable }> {
  if (scene.view === "table") return yield { table: designTable(scene, await tableAnswers(scene)) };
  const charts = await shownCharts(scene);
  yield { sheet: sheetOf(charts, usualSettings(), await bibliographyOf(charts)) };
}

export function EmbedTab({ site }: { site: string }) {
  const catalog = useCatalog();
  const { document, scene } = useScene();
  const relevant = useRelevantParameters();
  const [picked, setKind] = useState<Kind>("iframe");
  // A plot's index, or the name of another view.
  const [subject, setSubject] = useState(() =>
    scene.view && scene.view !== "plots" ? scene.view : `${scene.focus ?? 0}`,
  );
  const views = (Object.entries(VIEW_NAMES) as [View, string][])
    .filter(([value]) => value !== "plots" && (value !== "paper" || scene.experiment))
    .map(([value, label]) => ({ value, label, group: "Other views" }));
  const other = views.find(({ value }) => value === subject);
  const kinds = LIVE_ONLY.includes(subject) ? KINDS.slice(0, 2) : KINDS;
  const kind = kinds.find(({ value }) => value === picked)?.value ?? "iframe";
  const shown: Scene = { ...scene, view: other?.value, focus: other ? undefined : Number(subject) };
  const [controls, setControls] = useState(() =>
    [...new Set([usualControl(scene), ...(scene.controls?.shown ?? [])])]
      .filter((path) => isFree(scene, path))
      .slice(0, MOST_PRESELECTED),
  );
  const [failure, setFailure] = useState<string>();
  const { value: still, problem: unprepared, pending } = useJob(prepareStill, kind === "image" ? shown : undefined);
  const { sheet, table } = still ?? {};
  const isTable = shown.view === "table";

  const labelOf = (path: ParameterPath) => parameterAxis(catalog, path).label;
  const plots = scene.figures.map(({ metric }, at) => ({ value: `${at}`, label: metricAxis(catalog, metric).label }));
  const imageName = sheet && `${fileStem(sheet)}.png`;
  const embedded = embeddedScene(document, shown, controls);
  const { text: snippet, problem } = attempt(() => {
    if (kind === "element") return elementSnippet(embedded, site);
    const plotted = `${plots[Number(subject)]?.label} against ${inSentence(parameterAxis(catalog, scene.x.parameter).label)}`;
    if (kind === "iframe") return iframeSnippet(embedded, site, other ? `Airtoll: ${other.label}` : plotted);
    if (pending || unprepared) return "";
    const link = linkTo(oneScene(document, { ...scene, view: shown.view }), site);
    if (table) return tableSnippet(link, table);
    return sheet && imageName ? imageSnippet(link, imageName, altText(sheet)) : "";
  });
  const saveImage = () =>
    sheet &&
    FORMATS.png.write(sheet).then(
      (bytes) => {
        setFailure(undefined);
        download(imageName as string, bytes, FORMATS.png.mediaType);
      },
      (error) => setFailure(toProblem(error).message),
    );
  const trouble = problem ?? (kind === "image" ? unprepared?.message : undefined) ?? failure;

  return (
    <>
      <div className="share-pair">
        <Select label="Plot" value={subject} options={[...plots, ...views]} onChange={setSubject} />
        <Select
          label="Form"
          value={kind}
          options={isTable ? [KINDS[0], KINDS[1], STILL_TABLE.kind] : kinds}
          onChange={setKind}
        />
      </div>
      {kind !== "image" && (
        <Disclosure summary={`Controls: ${controls.map(labelOf).join(", ") || "none"}`}>
          <div className="share-pair">
            {relevant.map(({ path }) => (
              <Toggle
                key={path}
                label={labelOf(path)}
                checked={controls.includes(path)}
                onChange={(on) => setControls(on ? [...controls, path] : controls.filter((other) => other !== path))}
              />
            ))}
          </div>
        </Disclosure>
      )}
      {trouble && <Notice tone="warning">{trouble}</Notice>}
      <TextField
        label="HTML to paste"
        hint={isTable && kind === "image" ? STILL_TABLE.advice : ADVICE[kind]}
        value={snippet ?? ""}
        rows={3}
        readOnly
        code
        onChange={() => {}}
      />
      <div className="row">
        <CopyButton variant="primary" text={snippet ?? ""} disabled={!snippet}>
          Copy the HTML
        </CopyButton>
        {kind === "image" && !isTable && (
          <Button icon="download" disabled={!snippet} onClick={saveImage}>
            Download the image
          </Button>
        )}
      </div>
      {kind !== "image" && (
        <Disclosure summary="Preview">
          <div className="share-preview" style={{ height: heightOf(embedded) }}>
            <Embed json={JSON.stringify(embedded)} site={site} />
          </div>
        </Disclosure>
      )}
    </>
  );
}
