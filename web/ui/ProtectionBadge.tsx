import { describeProtection, type ProtectionSummary, STATUS_NAMES } from "./protection";
import { steady } from "./steady";
import { Term } from "./Term";
import "./blocks.css";

interface Props {
  protection: ProtectionSummary;
  /** Spells out what it protects. */
  detailed?: boolean;
  /** No stop for the keyboard, where the Suite control gives the reason. */
  quiet?: boolean;
}

/** A suite's status in a word, with the reason on hover and focus. */
export const ProtectionBadge = steady(function ProtectionBadge({ protection, detailed, quiet }: Props) {
  const { status, reason } = protection;
  const description = describeProtection(protection);
  const [className, explanation] = [`badge badge-${status}`, detailed ? reason : `${reason} (${description})`];
  if (quiet)
    return (
      <span className={className} title={explanation}>
        {STATUS_NAMES[status]}
      </span>
    );
  return (
    <span className="protection">
      <Term className={className} explanation={explanation}>
        {STATUS_NAMES[status]}
      </Term>
      {detailed && <span className="note"> {status === "unprotected" ? "sent in the clear" : description}</span>}
    </span>
  );
});
