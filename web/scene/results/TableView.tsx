import type { ReactNode } from "react";
import type { Metric, Scene } from "../../core/engine";
import { Icon, STATUS_NAMES } from "../../ui";
import { useCatalog, useReading, useScene } from "../state";
import { ResultsTable, type Row, rowsOf } from "./ResultsTable";

/** Every metric of every design, sorted by any column. */
export function TableView() {
  const { metrics } = useCatalog();
  const { sort } = useScene().scene;
  const { value: reading, request: scene } = useReading();
  if (!reading || !scene) return null;
  const headings = (
    <>
      <Heading column="name">Design</Heading>
      <Heading column="protection">Protection</Heading>
      {metrics.map(({ id, label, help }) => (
        <Heading key={id} column={id} help={help} className="number">
          {label}
        </Heading>
      ))}
      <th scope="col">Limited by</th>
    </>
  );
  const rows = sorted(rowsOf(scene, reading), sort);
  return (
    <div className="stack table-view">
      <ResultsTable label="All metrics" {...{ scene, reading, rows, metrics, headings }} />
      <p className="note">
        Scroll sideways for more metrics. A heading sorts by its column, and a value opens its working.
      </p>
    </div>
  );
}

function Heading(props: { column: string; help?: string; className?: string; children: ReactNode }) {
  const { column, help, className, children } = props;
  const { scene, editScene } = useScene();
  const sort = scene.sort?.column === column ? scene.sort : undefined;
  // Rising, falling, and then the scene's own order again.
  const next = sort?.descending ? undefined : { column, descending: Boolean(sort) };
  return (
    <th scope="col" className={className} aria-sort={sort && (sort.descending ? "descending" : "ascending")}>
      <button
        type="button"
        className="results-sort"
        title={help}
        onClick={() => editScene((draft) => Object.assign(draft, { sort: next }))}
      >
        {children}
        {sort && <Icon name={sort.descending ? "down" : "up"} />}
      </button>
    </th>
  );
}

/** A design without a value comes last, whichever way the column runs. */
function sorted(rows: Row[], sort: Scene["sort"]): Row[] {
  if (!sort) return rows;
  const direction = sort.descending ? -1 : 1;
  if (sort.column === "name")
    return rows.sort((a, b) => direction * a.name.localeCompare(b.name, "en", { numeric: true }));
  const rank = (row: Row) =>
    sort.column === "protection"
      ? Object.keys(STATUS_NAMES).indexOf(row.protection.status)
      : row.values[sort.column as Metric];
  const key = (row: Row) => direction * (rank(row) ?? direction * Number.MAX_VALUE);
  return rows.sort((a, b) => key(a) - key(b));
}
