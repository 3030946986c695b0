import { Fragment, useState } from "react";
import { Button } from "../../../ui";
import { countBytes, spacedHex } from "./bytes";
import "./hex.css";

/** The longest 802.15.4 frame is shown whole. */
const SHOWN_AT_FIRST = 128;

/** Bytes in hex, with those at `marked` highlighted. A long run without marks is cut until it is asked for. */
export function HexBytes({ bytes, marked = [] }: { bytes: number[]; marked?: number[] }) {
  const [whole, setWhole] = useState(false);
  const runs = markedRuns(bytes, new Set(marked));
  return (
    <code className="hex">
      {runs.map(({ start, isMarked, bytes: run }) => {
        const hidden = whole || isMarked ? 0 : run.length - SHOWN_AT_FIRST;
        const text = spacedHex(hidden > 0 ? run.slice(0, SHOWN_AT_FIRST) : run);
        return (
          <Fragment key={start}>
            {isMarked ? <mark>{text}</mark> : text}{" "}
            {hidden > 0 && (
              <Button variant="link" onClick={() => setWhole(true)}>
                Show {countBytes(hidden)} more
              </Button>
            )}{" "}
          </Fragment>
        );
      })}
    </code>
  );
}

function markedRuns(bytes: number[], marked: Set<number>) {
  const runs: { start: number; isMarked: boolean; bytes: number[] }[] = [];
  for (const [index, byte] of bytes.entries()) {
    const isMarked = marked.has(index);
    if (runs.at(-1)?.isMarked !== isMarked) runs.push({ start: index, isMarked, bytes: [] });
    runs.at(-1)?.bytes.push(byte);
  }
  return runs;
}
