import { NO_VALUE } from "../../../chart";
import { type ClaimVerdict, type PaperClaim, type PaperId, useCall } from "../../../core/engine";
import { Notice, Panel } from "../../../ui";
import { ROLES } from "./roles";
import "./ledger.css";

const RULE =
  "A value of ours agrees if it rounds to the printed one or lies within 2% of it, and is close within 10%. " +
  "A figure is reproduced when all its values agree.";

/** Only a real test earns a colour. */
const TONES: Partial<Record<ClaimVerdict, string>> = {
  reproduced: "good",
  close: "near",
  "partly reproduced": "warn",
  "not reproduced": "warn",
  inconsistent: "warn",
};

export function Ledger({ paper }: { paper: PaperId }) {
  const { value: claims, problem } = useCall("paperLedger", paper);
  return (
    <Panel title="The ledger" lede={`The figures that the paper prints, beside ours as computed just now. ${RULE}`}>
      {problem && <Notice tone="error">{problem.message}</Notice>}
      {!claims && !problem && <p role="status">Computing…</p>}
      {claims &&
        ROLES.map(({ role, title, meaning }) => (
          <div key={role} className="ledger-group">
            <h3>{title}</h3>
            <p className="note">{meaning}</p>
            <div className="claim ledger-heads" aria-hidden="true">
              <span>Claim</span>
              <span className="ledger-value-heads">
                <span />
                <span>Published</span>
                <span>Ours</span>
              </span>
              <span>Verdict</span>
            </div>
            <ul>{claims.map((claim) => claim.role === role && <Claim key={claim.id} claim={claim} />)}</ul>
          </div>
        ))}
    </Panel>
  );
}

function Claim({ claim }: { claim: PaperClaim }) {
  const { id, subject, place, figures, verdict, reason, arithmeticOnly } = claim;
  return (
    <li className="claim" data-claim={id}>
      <div>
        <h4>{subject}</h4>
        <p className="note">
          {place} · {id}
        </p>
      </div>
      <table className="claim-figures" aria-label={subject}>
        <thead>
          <tr>
            <td />
            <th scope="col">Published</th>
            <th scope="col">Ours</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ label, published, ours }) => (
            <tr key={label}>
              <th scope="row" className="note">
                {label}
              </th>
              <td>{published ?? NO_VALUE}</td>
              <td>{ours ?? NO_VALUE}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <span className="badge claim-verdict" data-tone={TONES[verdict]}>
          {verdict}
        </span>
        {arithmeticOnly && verdict !== "arithmetic confirmed" && <span className="note"> arithmetic only</span>}
        <p className="note">{reason}</p>
      </div>
    </li>
  );
}
