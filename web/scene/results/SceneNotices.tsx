import { setScope } from "../../core/document/parameters";
import { hasBars } from "../../core/document/xAxis";
import type { CautionKind, Scene, SceneNotice, ScenePlot } from "../../core/engine";
import { shadingNote, whiskerNote } from "../../core/figure/captions";
import { shadedName } from "../../core/figure/sceneCharts";
import { unplottedNotes } from "../../core/figure/unplotted";
import { Button, Notice } from "../../ui";
import { isFree, setParameter, useBars, usePlot, useReading, useScene } from "../state";
import "./results.css";

/** These go only where battery life is on show. */
export const isAboutBattery = (kind?: CautionKind | null) =>
  kind === "battery-overloaded" || kind === "beyond-shelf-life";

interface Remedy {
  label: string;
  isOpen(scene: Scene): boolean;
  apply(draft: Scene): void;
}

/** The one click that answers a notice. */
const REMEDIES: Partial<Record<CautionKind, Remedy>> = {
  "mixed-prices": {
    label: "Price all in plain C",
    isOpen: (scene) => isFree(scene, "prices") && scene.scenario.prices !== "plain-c",
    apply: (draft) => setParameter(draft, "prices", "plain-c"),
  },
  "mixed-overheads": {
    label: "Count them for all",
    isOpen: (scene) => isFree(scene, "sender.overheads"),
    apply: (draft) => setScope(draft, "sender.overheads", "shared", true),
  },
};

/** The current point's cautions, then those that arise only elsewhere along the curves. */
function useNotices(cautionsOnly?: boolean): SceneNotice[] {
  const reading = useReading().value;
  const { value: plot, request: scene } = usePlot();
  const bars = useBars();
  // The whole page has battery life in its headline, and an embed only if it is plotted.
  const hasLife = !cautionsOnly || scene?.figures.some(({ metric }) => metric === "batteryLife");
  const isWanted = ({ kind }: SceneNotice) => (kind ? hasLife || !isAboutBattery(kind) : !cautionsOnly);
  const here = (reading?.notices ?? []).filter(isWanted);
  const isPlots = (scene?.view ?? "plots") === "plots";
  const figures = plot && scene && isPlots && !hasBars(scene) ? plot.figures : [];
  const ofBars = isPlots ? bars?.answer : undefined;
  const barValues = ofBars?.bars.flatMap(({ values }) => values) ?? [];
  const selectedBar = ofBars?.bars.find(({ selected }) => selected);
  const elsewhere = [...figures.flatMap(({ cautions }) => cautions), ...(ofBars?.cautions.flat() ?? [])].filter(
    ({ kind }) => ofBars || here.every((it) => it.kind !== kind),
  );
  const unplotted = figures.flatMap((figure, at) => unplottedNotes(scene as Scene, plot as ScenePlot, figure, at));
  const shaded = figures.flatMap((figure) => shadedName(scene as Scene, plot as ScenePlot, figure) ?? []);
  const all = [
    ...here,
    ...[...elsewhere, ...unplotted.map((message) => ({ message }))].map((it) => ({ quiet: false, ...it })),
    ...barValues.flatMap(({ gap }) => (gap ? { quiet: false, message: `A bar is missing. ${gap}` } : [])),
    ...(selectedBar?.values.some(({ range }) => range)
      ? [{ quiet: true, message: whiskerNote("the selected design") }]
      : []),
    ...shaded.map((name) => ({ quiet: true, message: shadingNote(`“${name}”`) })),
  ];
  return all.filter(({ message }, at) => all.findIndex((other) => other.message === message) === at);
}

/** What the reader should know before trusting the plots. `plain` leaves out the buttons. */
export function SceneNotices({ plain, cautionsOnly }: { plain?: boolean; cautionsOnly?: boolean }) {
  const { scene, editScene } = useScene();
  const notices = useNotices(cautionsOnly);
  const { problem } = usePlot();
  return (
    <>
      {problem?.field && <Notice tone="error">{problem.message} The plots show the last scene that worked.</Notice>}
      {notices.length > 0 && (
        <ul className="scene-notices note" aria-label="Notes on these results">
          {notices.map(({ kind, quiet, message }) => {
            const remedy = plain || !kind ? undefined : REMEDIES[kind];
            return (
              <li key={message} data-caution={(kind && !quiet) || undefined}>
                {message}{" "}
                {remedy?.isOpen(scene) && (
                  <Button variant="link" onClick={() => editScene(remedy.apply)}>
                    {remedy.label}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
