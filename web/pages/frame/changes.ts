/** What was changed on the Frame page, as it stands in the address: `wep/suite.keyBits_40/network.kind_wpan`. */

export type Changes = Record<string, string | number | boolean>;

const SUITE = "suite.id";
const SOUGHT = "see_";

/** Whether the address points at this experiment: `wep/see_mend-crc`. */
export const isSought = (sub: string, experiment: string) => sub.split("/").includes(SOUGHT + experiment);

export function readChanges(sub: string): Changes {
  const entries = sub
    .split("/")
    .filter((segment) => segment && !segment.startsWith(SOUGHT))
    .map((segment) => {
      const [path = "", text] = segment.split("_");
      return text === undefined ? [SUITE, path] : [path, readValue(text)];
    });
  return Object.fromEntries(entries);
}

function readValue(text: string): Changes[string] {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

export function writeChanges({ [SUITE]: suite, ...others }: Changes): string {
  const segments = Object.entries(others).map(([path, value]) => `${path}_${value}`);
  return (suite === undefined ? segments : [suite, ...segments]).join("/");
}

/** The changes with one more. New hardware brings its own clock. */
export function withChange(changes: Changes, path: string, value: Changes[string]): Changes {
  const kept = Object.entries(changes).filter(
    ([earlier]) => path !== "sender.hardware" || earlier !== "sender.clockMhz",
  );
  return { ...Object.fromEntries(kept), [path]: value };
}
