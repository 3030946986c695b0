import { Explained } from "../../ui";
import { useIsBusy, useReading } from "../state";
import "./results.css";

/** The sentence names its design within this many characters, or not at all. */
const LONGEST_OPENING = 24;

/** The core's one sentence on the selected design. */
export function Headline() {
  const { value, request } = useReading();
  const isBusy = useIsBusy();
  const sentence = value?.headline ?? "";
  // A name such as "DMAC, 2 keys" would otherwise run into the sentence's own commas.
  const name = value?.designs[request?.selected ?? 0]?.name ?? "";
  const start = sentence.lastIndexOf(`${name} `, LONGEST_OPENING);
  return (
    <p className="headline" aria-live="polite" aria-busy={isBusy}>
      {start < 0 ? (
        <Explained>{sentence}</Explained>
      ) : (
        <>
          {sentence.slice(0, start)}
          <strong>
            <Explained>{name}</Explained>
          </strong>
          <Explained>{sentence.slice(start + name.length)}</Explained>
        </>
      )}
    </p>
  );
}
