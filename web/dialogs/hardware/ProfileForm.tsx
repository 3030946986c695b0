import { useState } from "react";
import { formatSetting } from "../../chart";
import {
  engine,
  type ParameterPath,
  type Prices,
  type ProfileKind,
  type SheetRow,
  toProblem,
  useCall,
} from "../../core/engine";
import { allControls, isLocked, isShown, scopeOf, useReading, useScene } from "../../scene/state";
import { Button, Notice, NumberField, TextField } from "../../ui";
import { Provenance } from "./Provenance";
import { type Profile, useProfile } from "./useProfile";

const LONGEST_NAME = 60;

const PRICES: Record<Prices, string> = {
  papers: "the published ones, where there are any",
  "plain-c": "plain C",
  best: "the fastest published",
};

/** Every constant of a processor or radio. The first change makes a copy, which then travels with the scene. */
export function ProfileForm({ kind, path }: { kind: ProfileKind; path: ParameterPath }) {
  const { scene, settle } = useScene();
  const { profile, change } = useProfile(path);
  const prices = (useReading().value?.controls.prices?.value ?? "papers") as Prices;
  const { value: sheet, problem } = useCall("profileSheet", profile && { kind, profile, prices });
  const original = useCall("profileSheet", profile && { kind, profile: { base: profile.base }, prices }).value;
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!sheet || !profile) return <p className="note">Loading…</p>;

  const isCopy = Object.keys(profile.constants).length > 0;
  const locked = isLocked(scene, path) || (!isShown(scene, path) && !allControls.get());
  const originalRows = original?.sections.flatMap(({ rows }) => rows);
  /** The core has the last word on a value, before it enters the scene. */
  const set = async (name: string, value: number | null) => {
    await engine.call("profileSheet", {
      kind,
      profile: { ...profile, constants: { ...profile.constants, [name]: value } },
      prices,
    });
    change((now) => ({ ...now, constants: { ...now.constants, [name]: value } }));
  };
  const reset = (name: string) => change((now) => without(now, name));
  return (
    <div className="stack profile">
      <div>
        <h3>{sheet.name}</h3>
        <p>{isCopy ? `A copy of ${original?.name ?? profile.base}, kept in links and saved files.` : sheet.about}</p>
        <p className="note">
          {locked
            ? "The author of this scene has fixed it."
            : `${isCopy ? "Changes apply" : "Change any figure to make your own copy. It applies"} to ${
                scopeOf(scene, path) === "design" ? "the selected design" : `every design that shares this ${kind}`
              }.`}
          {sheet.hasTwoPrices && ` Cycle counts are ${PRICES[prices]}.`}
        </p>
      </div>
      {isCopy && !locked && (
        <div className="profile-name">
          <TextField
            label="Name"
            value={profile.name ?? ""}
            placeholder={sheet.name}
            maxLength={LONGEST_NAME}
            onChange={(name) => change((now) => ({ ...now, name }), `${path}.name`)}
            onBlur={settle}
          />
          <Button onClick={() => change(({ base }) => ({ base, constants: {} }))}>Discard the copy</Button>
        </div>
      )}
      {sheet.sections.map(({ title, help, rows }) => (
        <fieldset key={title} className="profile-section" disabled={locked}>
          <legend>{title}</legend>
          <p className="note">{help}</p>
          {rows.map((row) => (
            <ConstantField
              key={`${profile.base} ${row.name}`}
              row={row}
              original={originalRows?.find(({ name }) => name === row.name)?.value ?? null}
              onSet={(value) => set(row.name, value)}
              onReset={() => reset(row.name)}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function without(profile: Profile, name: string): Profile {
  const { [name]: _, ...constants } = profile.constants;
  return { ...profile, constants };
}

interface ConstantProps {
  row: SheetRow;
  /** The built-in profile's value, if it has one. */
  original: number | null;
  onSet: (value: number | null) => Promise<void>;
  onReset: () => void;
}

function ConstantField({ row, original, onSet, onReset }: ConstantProps) {
  // A refused entry stays in the field with its reason, and both go once the constant changes.
  const [refused, setRefused] = useState<{ value: number | null; reason: string; inForce: unknown }>();
  if (refused && refused.inForce !== row.value) setRefused(undefined);
  function attempt(value: number | null) {
    setRefused(undefined);
    if (value === row.value) return;
    onSet(value).catch((error) => setRefused({ value, reason: toProblem(error).message, inForce: row.value }));
  }
  const reset = () => {
    setRefused(undefined);
    onReset();
  };
  const written = (value: number) => `${formatSetting(value)} ${row.unit}`.trim();
  const range = row.range && `${formatSetting(row.range[0])} to ${written(row.range[1])}`;
  const hint = (
    <>
      <Provenance {...row} range={range} />
      {row.origin === "yours" && (
        <Button variant="link" onClick={reset}>
          {original === null ? "Remove" : `Back to ${written(original)}`}
        </Button>
      )}
    </>
  );
  return (
    <NumberField
      inline
      label={row.label}
      unit={row.unit || " "}
      value={(refused ?? row).value ?? undefined}
      hint={hint}
      problem={refused?.reason}
      onChange={attempt}
      onClear={() => (original === null ? reset() : attempt(null))}
      onAbandon={refused && (() => setRefused(undefined))}
    />
  );
}
