import { engine, type ParameterPath, type Prices, type ProfileKind, useCall } from "../../core/engine";
import { allControls, isLocked, isShown, LIMITS, scopeOf, useReading, useScene } from "../../scene/state";
import { Button, Notice, TextField } from "../../ui";
import { ConstantField } from "./ConstantField";
import { type Profile, useProfile } from "./useProfile";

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
  const attempt = async (next: (now: Profile) => Profile) => {
    await engine.call("profileSheet", { kind, profile: next(profile), prices });
    change(next);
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
            maxLength={LIMITS.profileNameCharacters}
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
              onSet={(value) => attempt((now) => withValue(now, row.name, value))}
              onRange={(range) => attempt((now) => withRange(now, row.name, range))}
              onReset={() => reset(row.name)}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

/** `undefined` leaves the constant without a range. */
function withRange({ ranges: before, ...profile }: Profile, name: string, range?: [number, number]): Profile {
  const { [name]: _, ...others } = before ?? {};
  const ranges = range ? { ...others, [name]: range } : others;
  return Object.keys(ranges).length > 0 ? { ...profile, ranges } : profile;
}

/** A range grows to hold the new value. */
function withValue(profile: Profile, name: string, value: number | null): Profile {
  const range = profile.ranges?.[name];
  const changed = { ...profile, constants: { ...profile.constants, [name]: value } };
  return range && value ? withRange(changed, name, [Math.min(range[0], value), Math.max(range[1], value)]) : changed;
}

function without(profile: Profile, name: string): Profile {
  const { [name]: _, ...constants } = profile.constants;
  return withRange({ ...profile, constants }, name);
}
