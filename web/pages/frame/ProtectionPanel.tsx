import type { FrameReading, FrameTrial, TestedProperty } from "../../core/engine";
import { useRoute } from "../../scene/state";
import { OUTCOME_NAMES, Payload } from "../../scene/views/attack/Verdict";
import { HexBytes } from "../../scene/views/frame/HexBytes";
import { Disclosure, Explained, Panel, ProtectionBadge } from "../../ui";
import { isSought } from "./changes";
import "./protection.css";

const GROUPS: [TestedProperty, string][] = [
  ["integrity", "Can a frame be changed or forged?"],
  ["replay", "Can an old frame be used again?"],
  ["confidentiality", "What does a listener learn?"],
  ["recovery", "What if a frame goes missing?"],
];

export function ProtectionPanel({ reading, trials }: { reading: FrameReading; trials: FrameTrial[] }) {
  const { protection, source } = reading;
  const answer = (holds: boolean) => <dd className={holds ? "holds" : "fails"}>{holds ? "Yes" : "No"}</dd>;
  return (
    <Panel
      title="What it protects"
      lede="Each experiment runs on this suite’s frames, against the real receiver. The attacker has no key, but hears every frame, can stop one, knows the payload, and always sends a valid FCS."
    >
      <div className="protection-summary">
        <dl>
          <div>
            <dt>Confidentiality</dt>
            {answer(protection.confidentiality)}
          </div>
          <div>
            <dt>Integrity</dt>
            {answer(protection.integrity)}
          </div>
          <div>
            <dt>Replay protection</dt>
            {answer(protection.replay)}
          </div>
          <div>
            <dt>Tag</dt>
            <dd>{protection.tagBits > 0 ? `${protection.tagBits} bits` : "None"}</dd>
          </div>
        </dl>
        <p>
          <ProtectionBadge protection={protection} /> <Explained>{protection.reason}</Explained>{" "}
          <span className="note">(Mechanism: {source})</span> <Explained>{protection.caveat}</Explained>
        </p>
      </div>
      {GROUPS.map(([property, question]) => (
        <div key={property} className="trial-group">
          <h3>{question}</h3>
          <ul>
            {trials
              .filter((trial) => trial.property === property)
              .map((trial) => (
                <Trial key={trial.experiment} trial={trial} />
              ))}
          </ul>
        </div>
      ))}
      <p className="note">A refusal shows that this attack fails. It does not prove that every attack would.</p>
    </Panel>
  );
}

function arriveAt(trial: HTMLElement | null): void {
  trial?.scrollIntoView({ block: "center" });
  trial?.focus({ preventScroll: true });
}

function Trial({ trial }: { trial: FrameTrial }) {
  const isOverheard = trial.property === "confidentiality";
  const sought = isSought(useRoute().sub, trial.experiment) && { ref: arriveAt, tabIndex: -1, "aria-current": true };
  return (
    <li {...sought} className={`trial ${trial.held ? "holds" : "fails"}`} aria-label={trial.title}>
      <div className="trial-head">
        <h4>{trial.title}</h4>
        <span className={`badge ${trial.held ? "badge-sound" : "badge-broken"}`}>
          {OUTCOME_NAMES[trial.outcome]}
          <span className="visually-hidden">{trial.held ? ": the suite holds" : ": the suite fails"}</span>
        </span>
      </div>
      <p className="note">{trial.action}</p>
      <p>{trial.why}</p>
      <Disclosure summary="See the bytes">
        <dl className="trial-bytes">
          <dt>
            {isOverheard ? "The last frame heard" : "The frame that arrived"}
            {trial.marked.length > 0 && `, with ${isOverheard ? "repeats" : "changes"} marked`}
          </dt>
          <dd>
            <HexBytes bytes={trial.frame} marked={trial.marked} />
          </dd>
          {!isOverheard && (
            <>
              <dt>What the receiver delivered</dt>
              <dd>{trial.delivered ? <Payload bytes={trial.delivered} /> : "Nothing"}</dd>
            </>
          )}
        </dl>
      </Disclosure>
    </li>
  );
}
