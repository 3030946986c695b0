import { useEffect, useRef, useState } from "react";
import { formatQuantity } from "../../chart";
import { type CustomProfile, type TimedOperation, toProblem } from "../../core/engine";
import { type EndName, givenValue, isLocked, setParameter, useScene } from "../../scene/state";
import { Button, Notice } from "../../ui";
import { timeThisBrowser } from "./timeThisBrowser";
import { timeWebCrypto } from "./timeWebCrypto";

/** A new timing replaces the times of an earlier one, and keeps the rest, such as a power that was typed. */
function withTypedConstants(timed: CustomProfile, current: unknown): CustomProfile {
  const earlier = current as CustomProfile | undefined;
  const isTiming = earlier?.base === timed.base && earlier.constants?.clockMhz === timed.constants?.clockMhz;
  return isTiming ? { ...earlier, constants: { ...earlier.constants, ...timed.constants } } : timed;
}

/** One click times the suites here, and makes the result this end's hardware. */
export function BrowserTimer({ end, onEdit }: { end: EndName; onEdit: () => void }) {
  const { scene, editScene } = useScene();
  const [done, setDone] = useState<number>();
  const [rows, setRows] = useState<TimedOperation[]>();
  const [problem, setProblem] = useState<string>();
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const path = `${end}.hardware` as const;

  async function start() {
    run.current = new AbortController();
    const { signal } = run.current;
    setDone(0);
    setProblem(undefined);
    try {
      const { profile, operations } = await timeThisBrowser({ signal, onProgress: setDone });
      const webCrypto = await timeWebCrypto();
      signal.throwIfAborted();
      setRows(operations.flatMap((row) => (row.name === "aesEncrypt" && webCrypto ? [row, webCrypto] : [row])));
      editScene((draft) => setParameter(draft, path, withTypedConstants(profile, givenValue(draft, path))));
    } catch (error) {
      if (!signal.aborted) setProblem(toProblem(error).message);
    }
    setDone(undefined);
  }

  const running = done !== undefined;
  return (
    <div className="stack">
      <p>
        Times the suites' own code on this machine, in about three seconds, and uses the result as hardware. The code is
        portable WebAssembly, without AES instructions, so the browser's own AES (WebCrypto) is shown beside it.
      </p>
      <div className="row">
        <Button
          variant={running || rows ? "default" : "primary"}
          disabled={isLocked(scene, path)}
          onClick={running ? () => run.current?.abort() : start}
        >
          {running ? "Stop" : rows ? "Time it again" : "Time this browser"}
        </Button>
        {running && <progress className="timer-progress" aria-label="Timing" value={done} />}
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      {rows && (
        <>
          <Notice>
            The medians are now in use, and travel in the link. Their clock is a nominal 1,000 MHz, so that a cycle is a
            nanosecond. A page cannot measure power, so that is still an assumption:{" "}
            <Button variant="link" onClick={onEdit}>
              edit it
            </Button>
            .
          </Notice>
          <Timings rows={rows} />
        </>
      )}
    </div>
  );
}

function Timings({ rows }: { rows: TimedOperation[] }) {
  return (
    <table className="table">
      <caption className="visually-hidden">Time for one of each operation</caption>
      <thead>
        <tr>
          <th scope="col">Operation</th>
          <th scope="col" className="number">
            Median
          </th>
          <th scope="col" className="number">
            Spread of five samples
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, label, median, fastest, slowest }) => (
          <tr key={name} data-operation={name}>
            <th scope="row">
              {label} {name === "webCrypto" && <span className="badge">not used</span>}
            </th>
            <td className="number">{formatQuantity(median, "s")}</td>
            <td className="timer-spread note">
              {formatQuantity(fastest, "s")} to {formatQuantity(slowest, "s")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
