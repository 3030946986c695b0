import { useState } from "react";
import { formatQuantity } from "../../../chart";
import type { ChoiceVerdict, Finalist, Metric, Protection } from "../../../core/engine";
import { metricAxis } from "../../../core/figure";
import { finalistsOf } from "../../../core/figure/choose/words";
import { Button, ProtectionBadge, Scroller, Term } from "../../../ui";
import { useCatalog } from "../../state";

const ALWAYS_SHOWN: Metric[] = ["batteryLife", "latency", "delivery"];
const FIRST_ROWS = 8;

/** The Pareto front, or the nearest miss, as a table. */
export function Finalists({ verdict, onOpen }: { verdict: ChoiceVerdict; onOpen(id: number): void }) {
  const catalog = useCatalog();
  const [showsAll, setShowsAll] = useState(false);
  const finalists = finalistsOf(verdict);
  if (finalists.length === 0) return null;
  const limited = verdict.limits.map(({ metric }) => metric);
  const metrics = [...new Set([verdict.settings.x, verdict.settings.y, ...ALWAYS_SHOWN, ...limited])];
  const title = verdict.nearestMiss ? "The nearest miss" : "On the Pareto front";
  return (
    <div>
      <Scroller label={title}>
        <table className="table choose-finalists">
          <thead>
            <tr>
              <th scope="col">{title}</th>
              <th scope="col">Protection</th>
              {metrics.map((metric) => (
                <th key={metric} scope="col" className="number">
                  {metricAxis(catalog, metric).label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {finalists.slice(0, showsAll ? undefined : FIRST_ROWS).map((finalist) => (
              <tr key={finalist.candidate.id}>
                <Name finalist={finalist} onOpen={onOpen} />
                <td>
                  <ProtectionBadge protection={verdict.protections[finalist.candidate.protection] as Protection} />
                </td>
                {metrics.map((metric) => (
                  <td key={metric} className="number" data-metric={metric}>
                    {formatQuantity(finalist.values[metric], metricAxis(catalog, metric).unit)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {finalists.length > FIRST_ROWS && (
        <Button variant="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${finalists.length}`}
        </Button>
      )}
    </div>
  );
}

function Name({ finalist, onOpen }: { finalist: Finalist; onOpen(id: number): void }) {
  const { candidate, estimated, hypothetical } = finalist;
  return (
    <th scope="row">
      <Button variant="link" title="Open as a design" onClick={() => onOpen(candidate.id)}>
        {candidate.name}
      </Button>{" "}
      {estimated && (
        <Term className="badge" explanation="Some constants behind these values are estimated, not measured.">
          estimate
        </Term>
      )}{" "}
      {hypothetical && (
        <Term className="badge" explanation="No standard puts this suite or key exchange on this network.">
          hypothetical
        </Term>
      )}
    </th>
  );
}
