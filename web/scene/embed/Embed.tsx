import "../../ui/tokens.css";
import "../../ui/base.css";
import { formatSetting, Swatch } from "../../chart";
import { embeddedScene } from "../../core/document/embeddedScene";
import { openLink, openText } from "../../core/document/open";
import { plotsChanges } from "../../core/document/results";
import { createStore } from "../../core/document/store";
import { hasBars } from "../../core/document/xAxis";
import { engine, type ParameterPath, type Scene, useJob } from "../../core/engine";
import { inSentence, parameterAxis } from "../../core/figure";
import { pickFigure, pickScene } from "../../core/figure/picking";
import { ErrorBoundary, Notice, ProtectionBadge, supportPopovers } from "../../ui";
import { ParameterControl } from "../controls/ParameterControl";
import { SceneNotices } from "../results/SceneNotices";
import { Stage } from "../Stage";
import { SceneProvider, useBars, useCatalog, usePlot, useReading, useScene } from "../state";
import { viewOf } from "../views/names";
import { AppLink } from "./AppLink";
import { Embedded } from "./embedded";
import "./embed.css";

export interface EmbedHost {
  /** Where the whole app is served. */
  site: string;
  /** Fetches the core's second module, in a build that does not have it at hand. */
  loadLab?(): Promise<void>;
}

export interface EmbedRequest extends EmbedHost {
  link?: string;
  /** A document or a scenario as JSON, in place of a link. */
  json?: string;
  /** Counts from 1. */
  scene?: string;
  /** A place, counting from 1, or a metric. */
  figure?: string;
  /** Parameter paths. */
  controls?: string[];
}

/** The other views state their own conditions, cautions and protection. */
const isReadOut = (scene: Scene) => ["plots", "table"].includes(viewOf(scene));

const needsLab = (scene: Scene) => !isReadOut(scene) || hasBars(scene) || plotsChanges(scene);

async function* load({ link, json, scene, figure, controls, loadLab }: EmbedRequest) {
  if (!link && !json) throw new Error("This chart has no link to draw.");
  const whole = await (link ? openLink(link, loadLab) : openText(json as string, loadLab));
  const catalog = await engine.call("catalog", null);
  const picked = pickScene(whole.document, scene);
  const paths = controls as ParameterPath[] | undefined;
  const embedded = embeddedScene(whole.document, figure ? pickFigure(picked, catalog, figure) : picked, paths);
  // Opened again, so that a misspelt control is named like any other fault.
  const { document } = await openText(JSON.stringify(embedded));
  await Promise.all([supportPopovers(), embedded.scenes.some(needsLab) && loadLab?.()]);
  yield { store: createStore(document), catalog, notices: whole.notices };
}

/** One live view with its controls. It fills its parent, and touches neither history nor storage. */
export function Embed(request: EmbedRequest) {
  const { value, problem, request: answered } = useJob(load, request);
  return (
    <div className="embed">
      {problem && <Notice tone="error">{[problem.field, problem.message].filter(Boolean).join(": ")}</Notice>}
      {!value && !problem && <p className="note">Loading the chart…</p>}
      {value && !problem && (
        <ErrorBoundary key={JSON.stringify(answered)}>
          <SceneProvider store={value.store} catalog={value.catalog} equationsOnly>
            <Embedded value>
              <Contents site={request.site} notices={value.notices} />
            </Embedded>
          </SceneProvider>
        </ErrorBoundary>
      )}
    </div>
  );
}

function Contents({ site, notices }: { site: string; notices: string[] }) {
  const { document, scene } = useScene();
  const { problem } = useReading();
  const title = scene.caption || document.title;
  return (
    <>
      {title && <p className="embed-title">{title}</p>}
      {[...notices, problem?.message].map(
        (text) =>
          text && (
            <Notice key={text} tone="warning">
              {text}
            </Notice>
          ),
      )}
      <div className="embed-plot" data-view={scene.view}>
        <Stage plain />
      </div>
      <div className="embed-controls">
        {scene.controls?.embedded?.map((path) => (
          <ParameterControl key={path} path={path} plain />
        ))}
      </div>
      {isReadOut(scene) && (
        <>
          <Conditions />
          <SceneNotices plain cautionsOnly />
        </>
      )}
      <div className="embed-foot note">
        {(scene.view ?? "plots") === "plots" && !hasBars(scene) && <Protections />}
        <AppLink site={site} />
      </div>
    </>
  );
}

/** The core's leave out the parameter along x, which a table has no axis to show. */
function Conditions() {
  const catalog = useCatalog();
  const { scene } = useScene();
  const { value: reading } = useReading();
  const answer = useBars()?.answer;
  const bars = scene.view === "table" ? undefined : answer;
  const [x, ...others] = new Set(usePlot().value?.curves.map(({ currentX }) => currentX));
  const { label, unit } = parameterAxis(catalog, scene.x.parameter);
  const isShared = scene.view === "table" && !hasBars(scene) && typeof x === "number" && others.length === 0;
  const alongX = isShared ? [`${inSentence(label)} ${formatSetting(x, unit)}`] : [];
  return <p className="embed-assumptions note">{(bars ?? reading)?.assumptions.concat(alongX).join(", ")}</p>;
}

function Protections() {
  const { scene } = useScene();
  const { value: reading } = useReading();
  return (
    <ul aria-label="What each design protects">
      {scene.designs.map(({ hidden, style }, index) => {
        const design = reading?.designs[index];
        return (
          design &&
          !hidden && (
            <li key={style} title={design.name}>
              <Swatch style={style} />
              <span className="visually-hidden">{design.name}</span>
              <ProtectionBadge protection={design.protection} />
            </li>
          )
        );
      })}
    </ul>
  );
}
