import { ascending, extent } from "d3-array";
import { formatChange, formatSetting } from "../../../chart";
import { type Influence, type MetricInfo, useCall } from "../../../core/engine";
import { useWriter } from "../../results/useWriter";
import { useReading } from "../../state";
import "./certainty.css";

/** How far one result of the read-out could move, and the three constants that move it most. */
export function Influences({ metric, design }: { metric: MetricInfo; design: number }) {
  const { value: reading, request: scene } = useReading();
  const { id } = metric;
  const inUnit = useWriter()(metric);
  const place = scene?.baseline ?? 0;
  const [own, baseline] = [
    reading?.designs[design],
    scene?.relative && design !== place ? reading?.designs[place] : undefined,
  ];
  const asked = own && { scenario: own.scenario, baseline: baseline?.scenario, metric: id };
  const { value: found, request, problem } = useCall("influences", asked);
  if (problem) return <p className="note">{problem.message}</p>;
  if (!found || request?.metric !== id) return <p className="note">Working it out…</p>;
  if (found.constants.length === 0) return <p>No constant of the hardware moves this result.</p>;

  const write = (value: number) => (request.baseline ? formatChange(100 * value) : inUnit(value));
  const [low, high] = found.range.map(write);
  const [least = 0, most = 0] = extent([found.value, ...found.constants.flatMap(({ results }) => results)]);
  const along = (value: number) => (100 * (value - least)) / (most - least);
  return (
    <>
      <p>
        It is <strong>{write(found.value)}</strong>
        {baseline && ` over ${baseline.name}`}
        {low === high
          ? ", and no estimate moves it."
          : `, and from ${low} to ${high} with all estimates at their ends together.`}
      </p>
      <table className="table influences">
        <thead>
          <tr>
            <th scope="col">Worth measuring</th>
            <th scope="col">Alone, it gives</th>
          </tr>
        </thead>
        <tbody>
          {found.constants.map((constant) => {
            const [from = 0, to = 0] = extent(constant.results).map((value) => along(value ?? 0));
            return (
              <tr key={`${constant.owner} ${constant.label}`}>
                <th scope="row">
                  {constant.label} <div className="note">{describe(constant)}</div>
                </th>
                <td>
                  {constant.results.toSorted(ascending).map(write).join(" to ")}
                  <div className="influence-bar">
                    <span style={{ left: `${from}%`, width: `${to - from}%` }} />
                    <i style={{ left: `${along(found.value)}%` }} />
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function describe({ owner, origin, tried, unit, hasRange }: Influence): string {
  const span = `${tried.map((end) => formatSetting(Number(end.toPrecision(3)))).join(" to ")} ${unit}`.trim();
  return hasRange ? `${owner} · ${origin}, ${span}` : `${owner} · ${origin}, with no range: tried at ±10%`;
}
