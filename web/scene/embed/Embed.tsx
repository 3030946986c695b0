import "../../ui/tokens.css";
import "../../ui/base.css";
import { Swatch } from "../../chart";
import { embeddedScene, lostView } from "../../core/document/embeddedScene";
import { openLink, openText } from "../../core/document/open";
import { createStore } from "../../core/document/store";
import { engine, type ParameterPath, useJob } from "../../core/engine";
import { pickFigure, pickScene } from "../../core/figure/picking";
import { ErrorBoundary, Notice, ProtectionBadge, supportPopovers } from "../../ui";
import { ParameterControl } from "../controls/ParameterControl";
import { SceneNotices } from "../results/SceneNotices";
import { SceneProvider, useReading, useScene } from "../state";
import { Plots } from "../views/plots/Plots";
import { AppLink } from "./AppLink";
import "./embed.css";

export interface EmbedRequest {
  link?: string;
  /** A document or a scenario as JSON, in place of a link. */
  json?: string;
  /** Counts from 1. */
  scene?: string;
  /** A place, counting from 1, or a metric. */
  figure?: string;
  /** Parameter paths. */
  controls?: string[];
  /** Where the whole app is served. */
  site: string;
}

async function* load({ link, json, scene, figure, controls }: EmbedRequest) {
  if (!link && !json) throw new Error("This chart has no link to draw.");
  const whole = await (link ? openLink(link) : openText(json as string));
  const catalog = await engine.call("catalog", null);
  const picked = pickScene(whole.document, scene);
  const paths = controls as ParameterPath[] | undefined;
  const embedded = embeddedScene(whole.document, figure ? pickFigure(picked, catalog, figure) : picked, paths);
  // Opened again, so that a misspelt control is named like any other fault.
  const { document } = await openText(JSON.stringify(embedded));
  const lost = figure ? undefined : lostView(picked);
  await supportPopovers();
  yield { store: createStore(document), catalog, notices: whole.notices.concat(lost ?? []) };
}

/** One live plot with its controls. It fills its parent, and touches neither history nor storage. */
export function Embed(request: EmbedRequest) {
  const { value, problem, request: answered } = useJob(load, request);
  return (
    <div className="embed">
      {problem && <Notice tone="error">{[problem.field, problem.message].filter(Boolean).join(": ")}</Notice>}
      {!value && !problem && <p className="note">Loading the chart…</p>}
      {value && !problem && (
        <ErrorBoundary key={JSON.stringify(answered)}>
          <SceneProvider store={value.store} catalog={value.catalog} equationsOnly>
            <Scene site={request.site} notices={value.notices} />
          </SceneProvider>
        </ErrorBoundary>
      )}
    </div>
  );
}

function Scene({ site, notices }: { site: string; notices: string[] }) {
  const { document, scene } = useScene();
  const { value: reading, problem } = useReading();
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
      <div className="embed-plot">
        <Plots plain />
      </div>
      <div className="embed-controls">
        {scene.controls?.embedded?.map((path) => (
          <ParameterControl key={path} path={path} plain />
        ))}
      </div>
      <p className="embed-assumptions note">{reading?.assumptions.join(", ")}</p>
      <SceneNotices plain cautionsOnly />
      <div className="embed-foot note">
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
        <AppLink site={site} />
      </div>
    </>
  );
}
