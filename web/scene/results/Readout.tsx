import { formatQuantity } from "../../chart";
import type { MetricInfo } from "../../core/engine";
import { steady, Term } from "../../ui";
import { useCatalog, useReading } from "../state";
import { ResultsTable, type Row, rowsOf } from "./ResultsTable";
import "./readout.css";

/** Every design at the current point: its battery life, and the metrics of the plots. */
export function Readout({ plain }: { plain?: boolean }) {
  const catalog = useCatalog();
  const { value: reading, request: scene } = useReading();
  if (!reading || !scene) return null;
  const shown = new Set(["batteryLife", ...scene.figures.map(({ metric }) => metric)]);
  const metrics = [...shown].flatMap((id) => catalog.metrics.filter((metric) => metric.id === id));
  const headings = <Headings metrics={metrics} />;
  const rows = rowsOf(scene, reading);
  const extra = (row: Row) => <CryptoShare row={row} />;
  return (
    <div className="readout">
      <ResultsTable label="Read-out" {...{ scene, reading, rows, metrics, headings, extra, plain }} />
    </div>
  );
}

const Headings = steady(function Headings({ metrics }: { metrics: readonly MetricInfo[] }) {
  return (
    <>
      <th scope="col">At these settings</th>
      <th scope="col">Protection</th>
      {metrics.map(({ id, label, help }) => (
        <th key={id} scope="col" className="number">
          <Term explanation={help}>{label}</Term>
        </th>
      ))}
      <th scope="col">Limited by</th>
      <th scope="col">Crypto’s share of energy</th>
    </>
  );
});

function CryptoShare({ row: { values } }: { row: Row }) {
  const share = values.cryptoShare ?? 0;
  return (
    <span className="crypto-share">
      <span className="crypto-bar" aria-hidden="true">
        <span style={{ width: `${100 * share}%` }} />
      </span>
      <span className="crypto-percent" data-metric="cryptoShare">
        {formatQuantity(share, "ratio")}
      </span>
    </span>
  );
}
