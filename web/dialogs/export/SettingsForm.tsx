import { useState } from "react";
import type { ExportSettings, ExportSize } from "../../core/engine";
import { paperOf, readWidth, resized, SIZES, SMALLEST_TEXT, withWidth } from "../../core/export/sizes";
import { NumberField, type Option, Select, TextField, Toggle } from "../../ui";

const SIZE_OPTIONS = Object.entries(SIZES).map(([value, { label }]) => ({ value: value as ExportSize, label }));
const TYPED: Option<"typed"> = { value: "typed", label: "Your own width" };

interface Props {
  settings: ExportSettings;
  onChange(settings: ExportSettings): void;
}

export function SettingsForm({ settings, onChange }: Props) {
  const { size, textPoints, widthMm, greyscale = false, bare = false } = settings;
  return (
    <>
      <Select<ExportSize | "typed">
        label="Size"
        value={widthMm ? TYPED.value : size}
        options={widthMm ? [...SIZE_OPTIONS, TYPED] : SIZE_OPTIONS}
        onChange={(next) => next !== TYPED.value && onChange(resized(settings, next))}
      />
      <WidthField settings={settings} onChange={onChange} />
      <NumberField
        label="Text size"
        unit="pt"
        value={textPoints}
        min={SMALLEST_TEXT}
        max={paperOf(settings).largestText}
        onChange={(next) => onChange({ ...settings, textPoints: next })}
      />
      <Toggle label="Greyscale" checked={greyscale} onChange={(next) => onChange({ ...settings, greyscale: next })} />
      <Toggle
        label="Plot alone"
        hint={bare && "The conditions and cautions are now only in the caption. Copy it into your report."}
        checked={bare}
        onChange={(next) => onChange({ ...settings, bare: next || undefined })}
      />
    </>
  );
}

/** Takes effect on Enter or on leaving, since "3" is no width on the way to "3.5 in". */
function WidthField({ settings, onChange }: Props) {
  const { widthMm } = paperOf(settings);
  const [draft, setDraft] = useState<{ text: string; over: number; problem?: string }>();
  const typed = draft?.over === widthMm ? draft : undefined;
  function finish() {
    if (!typed) return;
    const read = readWidth(typed.text);
    if (read.problem !== undefined) return setDraft({ ...typed, problem: read.problem });
    setDraft(undefined);
    if (read.widthMm !== widthMm) onChange(withWidth(settings, read.widthMm));
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        finish();
      }}
    >
      <TextField
        label="Width"
        hint="In mm, cm, in or pt"
        value={typed?.text ?? `${widthMm} mm`}
        problem={typed?.problem}
        onChange={(text) => setDraft({ text, over: widthMm })}
        onBlur={finish}
      />
    </form>
  );
}
