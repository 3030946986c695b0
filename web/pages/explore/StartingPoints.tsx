import { PRESET_GROUPS, PRESETS } from "../../content/presets";
import { type RecentWork, recentWork } from "../../core/document/recentWork";
import { toProblem } from "../../core/engine";
import { announced, notify, openText, useScene, useStartFrom } from "../../scene/state";
import { type MenuItem, MenuItems } from "../../ui";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function describe({ scenes, time }: RecentWork, index: number): string {
  const count = scenes > 0 && `${scenes} ${scenes === 1 ? "scene" : "scenes"}`;
  return [index === 0 ? "Where you left off" : "Your work", count, time && WHEN.format(time)]
    .filter(Boolean)
    .join(" · ");
}

export function StartingPoints({ close }: { close(): void }) {
  const { document: current, open } = useScene();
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
    .map((work, index) => ({
      label: work.title,
      detail: describe(work, index),
      startsGroup: index === 1,
      onSelect: () => resume(work.text),
    }));

  return <MenuItems items={latest ? [latest, ...items, ...earlier] : items} close={close} />;
}

/** Goes before a preset's title, which edits may since have made untrue. */
export function PresetMark({ title }: { title?: string | null }) {
  return PRESETS.some((preset) => preset.document.title === title) && <span>Starting point: </span>;
}
