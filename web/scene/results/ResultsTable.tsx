import type { ReactNode } from "react";
import { formatChange, NO_VALUE, Swatch } from "../../chart";
import type { DesignReading, Metric, MetricInfo, Scene, SceneReading } from "../../core/engine";
import { bottleneckName, parameterAxis } from "../../core/figure";
import { ProtectionBadge, Scroller } from "../../ui";
import { pathsInSight } from "../controls/Controls";
import { controlFor } from "../controls/useControl";
import { openDialog, useCatalog } from "../state";
import { useWriter } from "./useWriter";
import "./results.css";

/** One design on show, with its place in the scene. */
export interface Row extends DesignReading {
  index: number;
}

export function rowsOf(scene: Scene, reading: SceneReading): Row[] {
  return reading.designs
    .map((design, index) => ({ ...design, index }))
    .filter(({ index }) => !scene.designs[index]?.hidden);
}

interface Props {
  label: string;
  scene: Scene;
  reading: SceneReading;
  rows: readonly Row[];
  metrics: readonly MetricInfo[];
  /** The heading cells: design, protection, each metric, the bottleneck, and `extra` if it is given. */
  headings: ReactNode;
  extra?: (row: Row) => ReactNode;
  /** Shows values as plain text, where there is no dialog for the working. */
  plain?: boolean;
}

/** Designs by metrics: the body that the read-out and the full table share, so that they agree to the digit. */
export function ResultsTable({ label, scene, reading, rows, metrics, headings, extra, plain }: Props) {
  const catalog = useCatalog();
  const writers = metrics.map(useWriter());

  function explain({ field, message }: { field: string; message: string }): string {
    const path = controlFor(scene, field);
    const isAtControl = path && !plain && pathsInSight(scene, catalog, reading).includes(path);
    return isAtControl ? `No result: see the message at ${parameterAxis(catalog, path).label}.` : message;
  }

  return (
    <Scroller label={label}>
      <table className="table results">
        <thead>
          <tr>{headings}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.index} data-selected={row.index === (scene.selected ?? 0) || undefined}>
              <th scope="row">
                <span className="results-design" title={`${row.name}\n${row.summary}`}>
                  <Swatch style={scene.designs[row.index]?.style ?? 0} />
                  <span>{row.name}</span>
                </span>
              </th>
              <td>
                <ProtectionBadge protection={row.protection} quiet={!plain} />
              </td>
              {row.problem ? (
                <td className="results-problem" colSpan={metrics.length + (extra ? 2 : 1)}>
                  {explain(row.problem)}
                </td>
              ) : (
                <>
                  {metrics.map(({ id }, at) => (
                    <Value key={id} write={writers[at] ?? String} {...{ scene, row, id, plain }} />
                  ))}
                  <td className="results-limit">
                    {row.report?.limitedBy
                      ? bottleneckName(catalog, row.report.limitedBy).replace(/^the /, "")
                      : "nothing yet"}
                  </td>
                  {extra && <td>{extra(row)}</td>}
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

type ValueProps = Pick<Props, "scene" | "plain"> & { row: Row; id: Metric; write(value: number | null): string };

function Value({ scene, row, id, write, plain }: ValueProps) {
  const change = row.overBaseline[id];
  const asChange = scene.relative && row.index !== (scene.baseline ?? 0) && change !== null;
  const text = asChange ? formatChange(100 * change) : write(row.values[id]);
  const [low, high] = (row.band ?? []).map((edge) => write(edge[id]));
  const estimate = low === high ? "" : asChange ? "An estimate. " : `An estimate: from ${low} to ${high}. `;
  const content = (
    <>
      {estimate && <span className="results-estimate">≈ </span>}
      <data value={(asChange ? change : row.values[id]) ?? undefined}>{text}</data>
    </>
  );
  return (
    <td className="number" data-metric={id}>
      {plain || text === NO_VALUE ? (
        content
      ) : (
        <button
          type="button"
          className="results-value"
          title={`${estimate}Show the working`}
          aria-haspopup="dialog"
          onClick={() => openDialog({ name: "working", metric: id, design: row.index })}
        >
          {content}
        </button>
      )}
    </td>
  );
}
