import { memo, type ReactNode } from "react";
import { formatChange, NO_VALUE, Swatch } from "../../chart";
import { lastSentence } from "../../chart/draw/text";
import type { DesignReading, Metric, MetricInfo, Scene, SceneReading } from "../../core/engine";
import { stageNames, withoutArticles } from "../../core/figure";
import { ProtectionBadge, Scroller, steady } from "../../ui";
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
    return isAtControl ? `No result. ${lastSentence(message)}` : message;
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
              <DesignCells
                name={row.name}
                summary={row.summary}
                protection={row.protection}
                style={scene.designs[row.index]?.style ?? 0}
                plain={plain}
              />
              {row.problem ? (
                <td className="results-problem" colSpan={metrics.length + (extra ? 2 : 1)}>
                  {explain(row.problem)}
                </td>
              ) : (
                <>
                  {metrics.map(({ id }, at) => (
                    <Value
                      key={id}
                      {...shownValue(scene, row, id, writers[at] ?? String)}
                      id={id}
                      design={row.index}
                      plain={plain}
                    />
                  ))}
                  <td className="results-limit">
                    {withoutArticles(stageNames(catalog, row.report?.limits)) || "nothing yet"}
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

type DesignProps = Pick<Row, "name" | "summary" | "protection"> & { style: number; plain?: boolean };

const DesignCells = steady(function DesignCells({ name, summary, protection, style, plain }: DesignProps) {
  return (
    <>
      <th scope="row">
        <span className="results-design" title={`${name}\n${summary}`}>
          <Swatch style={style} />
          <span>{name}</span>
        </span>
      </th>
      <td>
        <ProtectionBadge protection={protection} quiet={!plain} />
      </td>
    </>
  );
});

function shownValue(scene: Scene, row: Row, id: Metric, write: (value: number | null) => string) {
  const change = row.overBaseline[id];
  const asChange = scene.relative && row.index !== (scene.baseline ?? 0) && change !== null;
  const [low, high] = (row.band ?? []).map((edge) => write(edge[id]));
  return {
    value: (asChange ? change : row.values[id]) ?? undefined,
    text: asChange ? formatChange(100 * change) : write(row.values[id]),
    estimate: low === high ? "" : asChange ? "An estimate. " : `An estimate: from ${low} to ${high}. `,
  };
}

type ValueProps = ReturnType<typeof shownValue> & { id: Metric; design: number; plain?: boolean };

const Value = memo(function Value({ value, text, estimate, id, design, plain }: ValueProps) {
  const content = (
    <>
      {estimate && <span className="results-estimate">≈ </span>}
      <data value={value}>{text}</data>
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
          onClick={() => openDialog({ name: "working", metric: id, design })}
        >
          {content}
        </button>
      )}
    </td>
  );
});
