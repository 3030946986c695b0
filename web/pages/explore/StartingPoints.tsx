import { formatSetting } from "../../chart";
import { PRESET_GROUPS, PRESETS } from "../../content/presets";
import { type RecentWork, recentWork } from "../../core/document/recentWork";
import { type AirtollDocument, type Catalog, type ParameterPath, toProblem } from "../../core/engine";
import { chosenLabel } from "../../scene/controls/useControl";
import {
  announced,
  currentScene,
  findParameter,
  givenValue,
  notify,
  openText,
  useCatalog,
  useScene,
  useStartFrom,
} from "../../scene/state";
import { type MenuItem, MenuItems } from "../../ui";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const TELLING: readonly ParameterPath[] = [
  "suite.id",
  "sender.hardware",
  "network.kind",
  "network.nodes",
  "traffic.payloadBytes",
  "traffic.packetsPerSecond",
];

/** The main settings of a piece of work, a phrase each. */
function settingsOf(document: AirtollDocument, catalog: Catalog): string[] {
  const scene = currentScene(document);
  return TELLING.flatMap((path) => {
    const [info, value] = [findParameter(catalog, path), givenValue(scene, path)];
    if (!info || value === undefined) return [];
    return typeof value === "number"
      ? `${info.label} ${formatSetting(value, info.unit)}`
      : chosenLabel({ info, value });
  });
}

/** With the settings that tell it from a preset or other work of the same title. */
function describe(work: RecentWork, all: readonly RecentWork[], catalog: Catalog): string {
  const others = all.filter((other) => other !== work).map(({ text }): AirtollDocument => JSON.parse(text));
  const namesakes = [...others, ...PRESETS.map(({ document }) => document)].filter(({ title }) => title === work.title);
  const isOwn = (setting: string) => namesakes.some((other) => !settingsOf(other, catalog).includes(setting));
  const { scenes, time } = work;
  return [
    work === all[0] ? "Where you left off" : "Your work",
    scenes > 0 && `${scenes} ${scenes === 1 ? "scene" : "scenes"}`,
    namesakes.length > 0 && settingsOf(JSON.parse(work.text), catalog).filter(isOwn).slice(0, 3).join(", "),
    time && WHEN.format(time),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function StartingPoints({ close }: { close(): void }) {
  const { document: current, open } = useScene();
  const catalog = useCatalog();
  const startFrom = useStartFrom();
  const items: MenuItem[] = PRESET_GROUPS.flatMap((presets) =>
    presets.map(({ about, document }, index) => ({
      label: document.title,
      detail: about,
      startsGroup: index === 0,
      onSelect: () => startFrom(document),
    })),
  );
  const resume = (text: string) =>
    openText(text).then(
      (opened) => open(announced(opened)),
      (error) => notify(toProblem(error).message, "error"),
    );
  const [latest, ...earlier]: MenuItem[] = recentWork()
    .filter(({ text }) => text !== JSON.stringify(current))
    .map((work, index, all) => ({
      label: PRESETS.some(({ document }) => document.title === work.title)
        ? `Your version of “${work.title}”`
        : work.title,
      detail: describe(work, all, catalog),
      startsGroup: index === 1,
      onSelect: () => resume(work.text),
    }));

  return <MenuItems items={latest ? [latest, ...items, ...earlier] : items} close={close} />;
}

/** Goes before a preset's title, which edits may since have made untrue. */
export function PresetMark({ title }: { title?: string | null }) {
  return PRESETS.some((preset) => preset.document.title === title) && <span>Starting point: </span>;
}
