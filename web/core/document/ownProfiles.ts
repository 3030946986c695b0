/** The processors and radios that the user has edited. They stay on offer after a scene has stopped using them. */

import type { CustomProfile, Scene } from "../engine";
import { valueAt } from "./parameters";
import { pathsWhere } from "./rules";
import { signal } from "./signal";
import { recallList, remember } from "./storage";
import { currentScene, type DocumentStore } from "./store";

export interface OwnProfile {
  kind: "processor" | "radio";
  profile: CustomProfile;
}

const MOST_KEPT = 12;
const KEY = "profiles";

/** Those that no longer are in the scene, the newest first. An embed keeps none. */
export const formerProfiles = signal<readonly OwnProfile[]>([]);

export const isSameProfile = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function distinctProfiles(all: readonly OwnProfile[]): OwnProfile[] {
  return all.filter((own, index) => all.findIndex((other) => isSameProfile(own, other)) === index);
}

export function profilesIn({ scenario, designs }: Scene): OwnProfile[] {
  const paths = pathsWhere(() => true).filter((path) => /\.(hardware|radio)$/.test(path));
  return [scenario, ...designs.map(({ overrides }) => overrides)].flatMap((holder) =>
    paths.flatMap((path): OwnProfile[] => {
      const profile = valueAt(holder, path) as CustomProfile | string | undefined;
      return typeof profile === "object" ? [{ kind: path.endsWith("radio") ? "radio" : "processor", profile }] : [];
    }),
  );
}

/** Whether `next` is `profile` after one entry in its form. */
function isEditOf({ base, name, constants }: CustomProfile, next: CustomProfile): boolean {
  const keys = Object.keys({ ...constants, ...next.constants });
  const changes = keys.filter((key) => constants?.[key] !== next.constants?.[key]).length;
  return base === next.base && changes + Number(name !== next.name) <= 1;
}

export function keepProfiles(store: DocumentStore): void {
  formerProfiles.set(recallList(KEY));
  let inUse = profilesIn(currentScene(store.get().document));
  store.subscribe(() => {
    const now = profilesIn(currentScene(store.get().document));
    const gone = inUse.filter(
      ({ kind, profile }) => !now.some((own) => own.kind === kind && isEditOf(profile, own.profile)),
    );
    inUse = now;
    if (gone.length === 0) return;
    formerProfiles.set(distinctProfiles([...gone, ...recallList<OwnProfile>(KEY)]).slice(0, MOST_KEPT));
    remember("localStorage", KEY, JSON.stringify(formerProfiles.get()));
  });
}
