/** A suite's protection in words, for badges and for captions. */

/** The part of the core's protection summary that a badge shows. */
export interface ProtectionSummary {
  status: "unprotected" | "sound" | "weak" | "broken";
  confidentiality: boolean;
  integrity: boolean;
  replay: boolean;
  tagBits: number;
  reason: string;
  keyExchange?: KeySummary | null;
}

/** The word that goes beside a design's name, wherever its cost is shown, if its suite has a flaw. */
export const flawOf = (status: ProtectionSummary["status"] | undefined) =>
  status === "weak" || status === "broken" ? status : undefined;

export const withFlaw = (name: string, status: ProtectionSummary["status"] | undefined) =>
  flawOf(status) ? `${name} (${status})` : name;

interface KeySummary {
  fresh: boolean;
  forwardSecrecy: boolean;
  resistsGuessing: boolean;
  postQuantum: boolean;
}

export const STATUS_NAMES = { unprotected: "Unprotected", broken: "Broken", weak: "Weak", sound: "Sound" } as const;

/** What a suite sets out to do, such as "encrypts, 8-byte tag, refuses replays". */
export function describeProtection({
  confidentiality,
  integrity,
  replay,
  tagBits,
  keyExchange,
}: ProtectionSummary): string {
  if (!confidentiality && !integrity && !replay) return "no secrecy, integrity or replay check";
  const tag = tagBits > 0 ? `${tagBits / 8}-byte tag` : "detects changes";
  return (
    [
      confidentiality ? "encrypts" : "no secrecy",
      integrity ? tag : "no integrity",
      replay ? "refuses replays" : "accepts replays",
    ].join(", ") + (keyExchange ? `; ${describeKeys(keyExchange)}` : "")
  );
}

/** Such as "fresh keys and forward secrecy, but no quantum resistance". */
export function describeKeys({ fresh, forwardSecrecy, resistsGuessing, postQuantum }: KeySummary): string {
  const properties = [
    [fresh, "fresh keys"],
    [forwardSecrecy, "forward secrecy"],
    [resistsGuessing, "resistance to guessing"],
    [postQuantum, "quantum resistance"],
  ] as const;
  const those = (holds: boolean) => properties.filter(([held]) => held === holds).map(([, words]) => words);
  const lacking = those(false).length > 0 ? `, but no ${those(false).join(" or ")}` : "";
  return new Intl.ListFormat("en-GB").format(those(true)) + lacking;
}
