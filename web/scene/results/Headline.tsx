import type { CautionKind } from "../../core/engine";
import { Explained } from "../../ui";
import { flawOf } from "../../ui/protection";
import { isOnBoard } from "../controls/Controls";
import { useReading } from "../state";
import { Announced } from "./Announced";
import "./results.css";

/** The core's two sentences on the selected design. */
export function Headline() {
  const { value, request } = useReading();
  const sentence = value?.headline ?? "";
  // A name such as "DMAC, 2 keys" would otherwise run into the sentence's own commas.
  const { name = "", protection, report } = value?.designs[request?.selected ?? 0] ?? {};
  const has = (caution: CautionKind) => report?.cautions.some(({ kind }) => kind === caution);
  const doubts = [
    flawOf(protection?.status),
    // The papers add cores freely, but a board stands for a chip that the user may own.
    isOnBoard(value) && has("extra-cores") && "more cores than this chip has",
    has("impossible-rekeying") && "cannot make keys this often",
  ]
    .filter(Boolean)
    .join("; ");
  const opening = value?.headlineOpening;
  return (
    <Announced className="headline">
      {typeof opening !== "string" ? (
        <Unbroken text={sentence} />
      ) : (
        <>
          {opening}
          <strong>
            <Explained>{name}</Explained>
          </strong>
          {doubts && ` (${doubts})`}
          <Unbroken text={sentence.slice(opening.length + name.length)} />
        </>
      )}
    </Announced>
  );
}

/** A number stays on one line with its unit. */
function Unbroken({ text }: { text: string }) {
  return text.split(/([\d.]+ (?:[pnµm]?[sJ]|min|h|days|years)\b)/).map((piece, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence have no identity but their place
    <span key={at} className={at % 2 ? "headline-quantity" : undefined}>
      <Explained>{piece}</Explained>
    </span>
  ));
}
