import { formatQuantity } from "../../chart";
import { Term } from "../../ui";
import { useCatalog, useReading } from "../state";
import { ResultsTable, type Row, rowsOf } from "./ResultsTable";
import "./readout.css";

const SHARE_HELP =
  "Crypto's share of the energy that a packet costs its sender; then the time and energy of sealing one frame.";

/** Every design at the current point, in the metrics of the plots. Crypto's own cost is always in sight. */
export function Readout({ plain }: { plain?: boolean }) {
  const catalog = useCatalog();
  const { value: reading, request: scene } = useReading();
  if (!reading || !scene) return null;
  const plotted = [...new Set(scene.figures.map(({ metric }) => metric))];
  const metrics = plotted.flatMap((id) => catalog.metrics.filter((metric) => metric.id === id));
  const headings = (
    <>
      <th scope="col">At the current point</th>
      <th scope="col">Protection</th>
      {metrics.map(({ id, label, help }) => (
        <th key={id} scope="col" className="number">
          <Term explanation={help}>{label}</Term>
        </th>
      ))}
      <th scope="col">Limited by</th>
      <th scope="col">
        <Term explanation={SHARE_HELP}>
          <span className="key-crypto">Crypto</span> against <span className="key-radio">radio</span>
        </Term>
      </th>
    </>
  );
  const rows = rowsOf(scene, reading);
  const extra = (row: Row) => <CryptoShare row={row} />;
  return (
    <div className="readout">
      <ResultsTable label="Read-out" {...{ scene, reading, rows, metrics, headings, extra, plain }} />
    </div>
  );
}

function CryptoShare({ row: { values, report } }: { row: Row }) {
  const share = values.cryptoShare ?? 0;
  return (
    <span className="crypto-share">
      <span className="crypto-bar" aria-hidden="true">
        <span style={{ width: `${100 * share}%` }} />
      </span>
      <span className="crypto-percent" data-metric="cryptoShare">
        {formatQuantity(share, "ratio")}
      </span>
      <span className="note">
        {share > 0 && `${formatQuantity(values.cryptoTime, "s")}, ${formatQuantity(values.cryptoEnergy, "J")}`}
        {report?.keyExchange && ", plus keys"}
      </span>
    </span>
  );
}
