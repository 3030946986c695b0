import { type ReactNode, use } from "react";
import { sorted, tableMetrics } from "../../core/export/table/rows";
import { Button, Icon } from "../../ui";
import { Embedded } from "../embed/embedded";
import { openDialog, useCatalog, useReading, useScene } from "../state";
import { ResultsTable, rowsOf } from "./ResultsTable";

/** Every metric of every design, sorted by any column. An embed has only the metrics that were chosen for it. */
export function TableView({ plain }: { plain?: boolean }) {
  const catalog = useCatalog();
  const isEmbedded = use(Embedded);
  const { sort } = useScene().scene;
  const { value: reading, request: scene } = useReading();
  if (!reading || !scene) return null;
  const metrics = isEmbedded ? tableMetrics(scene, catalog) : catalog.metrics;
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
      <ResultsTable
        label={isEmbedded ? "The designs" : "All metrics"}
        plain={isEmbedded}
        {...{ scene, reading, rows, metrics, headings }}
      />
      <div className="row">
        {!plain && (
          <Button icon="download" aria-haspopup="dialog" onClick={() => openDialog({ name: "table" })}>
            Export the table
          </Button>
        )}
        <p className="note">
          {isEmbedded
            ? "Scroll sideways if need be. A heading sorts by its column, and ≈ marks a value that rests on an estimate."
            : "Scroll sideways for more metrics. A heading sorts by its column, and a value opens its working."}
        </p>
      </div>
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
