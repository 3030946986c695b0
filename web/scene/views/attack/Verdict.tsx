import type { PlayedMove, TrialOutcome } from "../../../core/engine";
import { Explained } from "../../../ui";
import { asText } from "../frame/bytes";
import { HexBytes } from "../frame/HexBytes";

export const OUTCOME_NAMES: Record<TrialOutcome, string> = {
  accepted: "Accepted",
  refused: "Refused",
  revealed: "Revealed",
  hidden: "Hidden",
};

export function OutcomeBadge({ outcome }: Pick<PlayedMove, "outcome">) {
  const status = !outcome ? "unprotected" : ["refused", "hidden"].includes(outcome) ? "sound" : "broken";
  return <span className={`badge badge-${status}`}>{outcome ? OUTCOME_NAMES[outcome] : "Not possible"}</span>;
}

export function Payload({ bytes }: { bytes: number[] }) {
  const text = asText(bytes);
  return text === undefined ? <HexBytes bytes={bytes} /> : <code className="hex">{text}</code>;
}

/** What came of a move, and why. */
export function Verdict({ played: { outcome, why, obtained } }: { played: PlayedMove }) {
  const who = outcome === "accepted" ? "The receiver takes" : "The listener reads";
  return (
    <>
      <p className="attack-verdict">
        <OutcomeBadge outcome={outcome} />{" "}
        {obtained && (
          <>
            {who} <Payload bytes={obtained} />
          </>
        )}
      </p>
      <p>
        <Explained>{why}</Explained>
      </p>
    </>
  );
}
