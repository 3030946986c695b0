import type { ReactNode } from "react";
import type { FrameReading, ParameterInfo } from "../../core/engine";
import { useCatalog } from "../../scene/state";
import { Explained, NumberField, type Option, ProtectionBadge, Select, STATUS_NAMES, Toggle } from "../../ui";
import type { Changes } from "./changes";

type OnChange = (path: string, value: Changes[string]) => void;

interface SettingsProps {
  reading: FrameReading;
  /** Newer than the reading, for the moment that a frame takes to seal. */
  changes: Changes;
  onChange: OnChange;
  /** Stands between the suite's controls and the hardware's. */
  children: ReactNode;
}

/** The controls that bear on this suite's frame, drawn from the core's declarations. */
export function Settings({ reading, changes, onChange, children }: SettingsProps) {
  const { parameters, suites } = useCatalog();
  const controls = (wanted: (path: string) => boolean) =>
    reading.settings.map(({ path, value }) => {
      const info = parameters.find((parameter) => parameter.path === path);
      return (
        info && wanted(path) && <Setting key={path} info={info} value={changes[path] ?? value} onChange={onChange} />
      );
    });

  const suite = String(changes["suite.id"] ?? reading.settings.find(({ path }) => path === "suite.id")?.value);
  const options = suites.map(({ id, info, protection: { status } }) => {
    const remark = id === suite || status === "unprotected" ? "" : ` · ${STATUS_NAMES[status].toLowerCase()}`;
    return { value: id as string, group: info.family, label: info.name + remark };
  });
  const hint = (
    <>
      <ProtectionBadge protection={reading.protection} detailed />
      <p>
        <Explained>{reading.suite.help}</Explained>
      </p>
    </>
  );
  return (
    <>
      <Select label="Suite" value={suite} options={options} hint={hint} onChange={(id) => onChange("suite.id", id)} />
      {controls((path) => path !== "suite.id" && !path.startsWith("sender."))}
      {children}
      {controls((path) => path.startsWith("sender."))}
    </>
  );
}

const CUSTOM = "custom";

function Setting({ info, value, onChange }: { info: ParameterInfo; value: unknown; onChange: OnChange }) {
  const field = { label: info.label, help: info.help, inline: true };
  const set = (picked: Changes[string]) => onChange(info.path, picked);
  if (info.kind === "flag") return <Toggle {...field} checked={value === true} onChange={set} />;
  if (info.kind === "whole" || info.kind === "real") {
    const [min, max] = info.range ?? [];
    return (
      <NumberField
        {...field}
        integer={info.kind === "whole"}
        value={Number(value)}
        unit={info.unit}
        min={min}
        max={max}
        onChange={set}
      />
    );
  }
  if (info.kind === "listed") {
    const numbers = info.listed.map((number) => ({ value: String(number), label: `${number} ${info.unit}`.trim() }));
    return <Select {...field} options={numbers} value={String(value)} onChange={set} />;
  }
  const isCustom = typeof value === "object";
  const options: Option[] = [
    ...info.choices,
    ...(isCustom ? [{ value: CUSTOM, label: "Your own", disabled: true }] : []),
  ];
  return <Select {...field} options={options} value={isCustom ? CUSTOM : String(value)} onChange={set} />;
}
