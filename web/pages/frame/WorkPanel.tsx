import { useState } from "react";
import { formatQuantity } from "../../chart";
import type { SealedFrame, WorkBar, WorkTimeline } from "../../core/engine";
import { Explained, Panel, Segmented } from "../../ui";
import "./work.css";

const PASSES = [
  { value: "sealing", label: "Sealing" },
  { value: "opening", label: "Opening" },
] as const;

/** The colour of a step's bars. Bars that belong to no step are hatched. */
const stepClass = (step: WorkBar["step"]) => (typeof step === "number" ? `step-${step % 3}` : "step-shared");

export function WorkPanel({ frame }: { frame: SealedFrame }) {
  const [pass, setPass] = useState<"sealing" | "opening">("sealing");
  const timeline = frame[pass];
  const end = pass === "sealing" ? "sender" : "receiver";
  const cost = `${formatQuantity(timeline.seconds, "s")} and ${formatQuantity(timeline.joules, "J")} at the ${end}.`;
  return (
    <Panel title="The work" lede={cost}>
      <div className="row">
        <Segmented label="Work shown" value={pass} options={PASSES} onChange={setPass} />
      </div>
      {timeline.bars.length > 0 && <Cores timeline={timeline} />}
      <p className="work-summary">{timeline.summary}</p>
      <Key timeline={timeline} />
    </Panel>
  );
}

function Cores({ timeline: { cores, bars, seconds } }: { timeline: WorkTimeline }) {
  const share = (time: number) => `${(100 * time) / seconds}%`;
  return (
    <div className="cores" role="img" aria-label="The work on each core over time. The text below describes it.">
      {Array.from({ length: cores }, (_, core) => core).map((core) => (
        <div key={core} className="core">
          <span className="note">Core {core + 1}</span>
          <span className="core-track">
            {bars.every((bar) => bar.core !== core) && <span className="core-idle note">idle</span>}
            {bars
              .filter((bar) => bar.core === core)
              .map((bar) => (
                <span
                  key={bar.startSeconds}
                  className={`core-bar ${stepClass(bar.step)}`}
                  style={{ left: share(bar.startSeconds), width: share(bar.seconds) }}
                  title={`${bar.label}: ${formatQuantity(bar.seconds, "s")}`}
                >
                  {typeof bar.step === "number" && <span>{bar.label}</span>}
                </span>
              ))}
          </span>
        </div>
      ))}
      <div className="core">
        <span />
        <span className="core-axis note">
          <span>0</span>
          <span>{formatQuantity(seconds, "s")}</span>
        </span>
      </div>
    </div>
  );
}

function Key({ timeline: { steps, bars } }: { timeline: WorkTimeline }) {
  const shared = [...new Set(bars.filter((bar) => typeof bar.step !== "number").map((bar) => bar.label))];
  return (
    <ul className="work-key">
      {steps.map(({ label, operations }, index) => (
        <li key={label}>
          <span className={`share-swatch ${stepClass(index)}`} />
          <span>
            <b>
              <Explained>{label}</Explained>
            </b>
            <span className="note">{operations}</span>
          </span>
        </li>
      ))}
      {shared.length > 0 && (
        <li>
          <span className="share-swatch step-shared" />
          <span>
            <b>{shared.join("; ")}</b>
            <span className="note">Time on this hardware that more cores cannot shorten</span>
          </span>
        </li>
      )}
    </ul>
  );
}
