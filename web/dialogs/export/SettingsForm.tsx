import type { ExportSettings, ExportSize } from "../../core/engine";
import { SIZES, SMALLEST_TEXT, usualSettings } from "../../core/export/sizes";
import { NumberField, Select, Toggle } from "../../ui";

const SIZE_OPTIONS = Object.entries(SIZES).map(([value, { label }]) => ({ value: value as ExportSize, label }));

export function SettingsForm({
  settings,
  onChange,
}: {
  settings: ExportSettings;
  onChange(settings: ExportSettings): void;
}) {
  const { size, textPoints, greyscale = false } = settings;
  return (
    <>
      <Select
        label="Size"
        value={size}
        options={SIZE_OPTIONS}
        onChange={(next) => onChange({ ...settings, ...usualSettings(next) })}
      />
      <NumberField
        label="Text size"
        unit="pt"
        value={textPoints}
        min={SMALLEST_TEXT}
        max={SIZES[size].largestText}
        onChange={(next) => onChange({ ...settings, textPoints: next })}
      />
      <Toggle label="Greyscale" checked={greyscale} onChange={(next) => onChange({ ...settings, greyscale: next })} />
    </>
  );
}
