import type { Origin } from "../../core/engine";
import { Term } from "../../ui";
import "./hardware.css";

const MEANINGS: Record<Origin, string> = {
  published: "Printed in a paper, a datasheet or a project's own documentation.",
  fitted: "Chosen so that someone's measurements come out.",
  simulated: "Counted by running our C kernels on a processor simulator.",
  estimated: "A judgement, with a range. Plots draw it as a band.",
  yours: "Typed in, or timed in your browser.",
};

export function OriginBadge({ origin }: { origin: Origin }) {
  return (
    <Term className={`badge origin-${origin}`} explanation={MEANINGS[origin]}>
      {origin}
    </Term>
  );
}

interface Props {
  origin?: Origin | null;
  source?: { short: string } | null;
  /** With its units. */
  range?: string | null;
  note: string;
}

/** Where a constant comes from, in a line. */
export function Provenance({ origin, source, range, note }: Props) {
  const cited = origin !== "yours" && source && `${source.short.replace(/\.$/, "")}.`;
  return (
    <span className="note">
      {origin && <OriginBadge origin={origin} />} {[range && `From ${range}.`, note, cited].filter(Boolean).join(" ")}
    </span>
  );
}
