import { formatQuantity } from "../../../chart";
import type { Rivalry } from "../../../core/engine";
import { Term } from "../../../ui";

const MEANING =
  "The packet rate at which two designs' senders draw the same average power, standby included. A sender with nothing to wake is taken as on an idle network.";

const rate = (packetsPerSecond: number) => formatQuantity(packetsPerSecond, "packets/s");

/** The selected design against each other one on show. */
export function BreakEven({ rivals, names }: { rivals: Rivalry[]; names: string[] }) {
  return (
    <div>
      <h3 className="energy-heading">
        <Term explanation={MEANING}>Break-even rate</Term>
      </h3>
      {rivals.length === 0 && (
        <p className="note">With two designs that can run, this says at what packet rate one pays off.</p>
      )}
      <ul className="energy-list" aria-label="Break-even rates">
        {rivals.map((rivalry) => (
          <li key={`${rivalry.frugal} ${rivalry.other}`}>
            <Verdict rivalry={rivalry} names={names} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Verdict({ rivalry, names }: { rivalry: Rivalry; names: string[] }) {
  const { tied, breakEven, ceiling } = rivalry;
  const name = (design: number) => <em>{names[design]}</em>;
  const [frugal, other] = [name(rivalry.frugal), name(rivalry.other)];
  if (tied || breakEven == null) {
    return (
      <>
        None: while both keep up, {frugal} draws {tied ? "the same power as" : "less power than"} {other} at every rate.
      </>
    );
  }
  return (
    <>
      <strong>{rate(breakEven)}</strong> per node: {frugal} draws less power below it, and {other} above.
      {ceiling && (
        <>
          {" "}
          That is out of reach: {ceiling.design == null ? "the channel carries" : <>{name(ceiling.design)} seals</>} at
          most {rate(ceiling.packetsPerSecond)}.
        </>
      )}
    </>
  );
}
