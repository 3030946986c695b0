import { useState } from "react";
import { type FrameReading, type FrameRequest, type TypedPayload, useCall } from "../../core/engine";
import { navigate, useRoute, useScene } from "../../scene/state";
import { FieldsPanel } from "../../scene/views/frame/FieldsPanel";
import { Button, Notice } from "../../ui";
import { AsScene } from "./AsScene";
import { Calculator } from "./Calculator";
import { CapturePanel } from "./CapturePanel";
import { Contents } from "./Contents";
import { readChanges, withChange, writeChanges } from "./changes";
import { ExchangePanel } from "./ExchangePanel";
import { ProtectionPanel } from "./ProtectionPanel";
import { Settings } from "./Settings";
import { WorkPanel } from "./WorkPanel";
import "./frame.css";

export function FramePage() {
  const { scene } = useScene();
  const { sub } = useRoute();
  const changes = readChanges(sub);
  // A key and a payload stay out of the address, in case someone types a real one.
  const [key, setKey] = useState<string>();
  const [payload, setPayload] = useState<TypedPayload>();
  const { value: reading, request, problem, pending } = useCall("inspectFrame", { scene, changes, key, payload });
  const shown = useLastSealed(reading, request);
  const isElsewhere = reading?.problem && !["key", "payload"].includes(reading.problem.field);
  const fault = problem ?? (isElsewhere ? reading?.problem : undefined);
  const reset = (
    <Button variant="link" onClick={() => navigate("frame")}>
      Back to the explorer’s design
    </Button>
  );

  return (
    <div className="page frame-page" aria-busy={pending}>
      <header className="frame-head">
        <h1>Inside one frame</h1>
        <p className="lede">The real bytes that a suite sends, the work behind them, and what they withstand.</p>
        <Notice tone="warning">This code is for teaching, not for protecting data.</Notice>
      </header>
      {fault && (
        <Notice tone="error">
          {fault.message} {sub && reset}
        </Notice>
      )}
      {reading && (
        <div className="frame-layout">
          <section className="frame-controls stack" aria-label="What to seal">
            <Settings
              reading={reading}
              changes={changes}
              onChange={(path, value) => navigate("frame", writeChanges(withChange(changes, path, value)))}
            >
              <Contents reading={reading} typedKey={key} payload={payload} onKey={setKey} onPayload={setPayload} />
            </Settings>
            <p className="note">{sub ? reset : "This is the design that is selected in the explorer."}</p>
            <AsScene reading={reading} pending={pending} />
          </section>
          <div>
            {shown && !reading.frame && <Notice>This is the last frame that could be sealed.</Notice>}
            {!shown && !fault && (
              <Notice>
                No frame can be sealed with {reading.suite.name}. {reading.problem?.message}
              </Notice>
            )}
            {shown && <Results {...shown} />}
            <Calculator />
          </div>
        </div>
      )}
      {!reading && !fault && <p className="note">Sealing a frame…</p>}
    </div>
  );
}

interface Sealed {
  reading: FrameReading;
  request: FrameRequest;
}

/** Half-typed hex keeps the last good frame on show, while that is of the same design. */
function useLastSealed(reading: FrameReading | undefined, request: FrameRequest | undefined): Sealed | undefined {
  const [last, setLast] = useState<Sealed>();
  if (reading?.frame && request && reading !== last?.reading) setLast({ reading, request });
  return JSON.stringify(last?.reading.scenario) === JSON.stringify(reading?.scenario) ? last : undefined;
}

function Results({ reading, request }: Sealed) {
  const { frame, scenario, suite } = reading;
  if (!frame) return null;
  const payload = request.payload ?? { text: reading.examplePayload };
  return (
    <>
      <ExchangePanel scenario={scenario} />
      <div className="frame-pair">
        <FieldsPanel frame={frame} suiteName={suite.name} hypothetical={reading.hypothetical} />
        <WorkPanel frame={frame} />
      </div>
      <ProtectionPanel reading={reading} trials={frame.trials} />
      <CapturePanel request={{ scenario, key: request.key, payload }} />
    </>
  );
}
