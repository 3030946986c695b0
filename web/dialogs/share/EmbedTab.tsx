import { useState } from "react";
import { attempt } from "../../core/document/attempt";
import { embeddedScene, lostView } from "../../core/document/embeddedScene";
import { type ParameterPath, type Scene, toProblem, useJob } from "../../core/engine";
import { fileStem } from "../../core/export/citing";
import { FORMATS } from "../../core/export/formats";
import { bibliographyOf, finishedCharts, sheetOf } from "../../core/export/prepare";
import { altText } from "../../core/export/sheet";
import { usualSettings } from "../../core/export/sizes";
import { metricAxis, parameterAxis } from "../../core/figure";
import { inSentence } from "../../core/figure/axes";
import { Embed } from "../../scene/embed/Embed";
import { isFree, linkTo, useCatalog, useScene } from "../../scene/state";
import { Button, CopyButton, Disclosure, download, Notice, Select, TextField, Toggle } from "../../ui";
import { elementSnippet, heightOf, iframeSnippet, imageSnippet } from "./snippets";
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

/** More than this leaves little room for the plot. */
const MOST_PRESELECTED = 4;

async function* prepareSheet({ scene, figure }: { scene: Scene; figure: number }) {
  const charts = (await finishedCharts(scene)).slice(figure, figure + 1);
  yield sheetOf(charts, usualSettings(), await bibliographyOf(charts));
}

export function EmbedTab({ site }: { site: string }) {
  const catalog = useCatalog();
  const { document, scene } = useScene();
  const relevant = useRelevantParameters();
  const [kind, setKind] = useState<Kind>("iframe");
  const [figure, setFigure] = useState(scene.focus ?? 0);
  const [controls, setControls] = useState(() =>
    [...new Set([scene.x.parameter, ...(scene.controls?.shown ?? [])])]
      .filter((path) => isFree(scene, path))
      .slice(0, MOST_PRESELECTED),
  );
  const [failure, setFailure] = useState<string>();
  const {
    value: sheet,
    problem: unprepared,
    pending,
  } = useJob(prepareSheet, kind === "image" ? { scene, figure } : undefined);

  const labelOf = (path: ParameterPath) => parameterAxis(catalog, path).label;
  const plots = scene.figures.map(({ metric }, at) => ({ value: `${at}`, label: metricAxis(catalog, metric).label }));
  const imageName = sheet && `${fileStem(sheet)}.png`;
  const embedded = embeddedScene(document, { ...scene, focus: figure }, controls);
  const { text: snippet, problem } = attempt(() => {
    if (kind === "element") return elementSnippet(embedded, site);
    if (kind === "iframe")
      return iframeSnippet(embedded, site, `${plots[figure]?.label} against ${inSentence(labelOf(scene.x.parameter))}`);
    if (!sheet || !imageName || pending) return "";
    return imageSnippet(linkTo({ ...document, scenes: [scene], current: undefined }, site), imageName, altText(sheet));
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
  const trouble = problem ?? unprepared?.message ?? failure;

  return (
    <>
      {lostView(scene) && <Notice>{lostView(scene)} A link opens this very view.</Notice>}
      <div className="share-pair">
        <Select label="Plot" value={`${figure}`} options={plots} onChange={(picked) => setFigure(Number(picked))} />
        <Select label="Form" value={kind} options={KINDS} onChange={setKind} />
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
        hint={ADVICE[kind]}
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
        {kind === "image" && (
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
