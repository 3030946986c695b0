import { useMemo } from "react";
import { formatChange, formatQuantity, formatSetting, type LineChart, Plot } from "../../chart";
import { type Evidence, useCall } from "../../core/engine";
import { inSentence } from "../../core/figure";
import { navigate, useStore } from "../../scene/state";
import { Button, Disclosure, Notice, Panel, Scroller } from "../../ui";

const NOT_EXPRESSED =
  "Not shown, because no scene can express them: ESP-NOW at 1 Mb/s, Thread's sampled listening, TCP's throughput, " +
  "ZigBee over several hops, the TelosB's processor, the CC2538, and public-key operations.";

const ratioOf = ({ ours, measured }: Evidence) => ours / measured;

/** Other people's measurements against ours, with the points that set our constants kept apart. */
export function RealHardware() {
  const { value: all, problem } = useCall("evidence", null);
  const chart = useMemo(() => all && parityChart(all), [all]);
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!all || !chart) return <p className="note">Working out each set-up…</p>;

  const [checks, calibrations] = [all.filter((point) => !point.calibrates), all.filter((point) => point.calibrates)];
  return (
    <>
      <Panel
        title="Measured on real hardware, against ours"
        lede={`Of ${checks.length} measurements that check Airtoll, ${checks.filter(({ hit }) => hit).length} are met within 25%. Another ${calibrations.length} gave us a constant, and so check nothing.`}
      >
        <div className="models-evidence-plot">
          <Plot chart={chart} />
        </div>
        <p className="note">{NOT_EXPRESSED}</p>
      </Panel>
      <Panel title="Checks" lede="No constant was taken from these. Each name opens its set-up as a scene.">
        <ByPart points={checks} />
      </Panel>
      <Panel title="Calibration points" lede="Agreement here is by construction, and is no evidence.">
        <ByPart points={calibrations} />
      </Panel>
    </>
  );
}

function parityChart(all: readonly Evidence[]): LineChart {
  const drawn = all.filter(({ ours }) => ours > 0).toSorted((a, b) => a.measured - b.measured);
  const points = (calibrates: boolean) =>
    drawn
      .filter((point) => point.calibrates === calibrates)
      .map((point) => ({
        x: point.measured,
        y: point.ours,
        note: `${point.part}. ${point.setup}. ${point.what} (${point.unit || "ratio"})`,
      }));
  return {
    kind: "line",
    title: "Ours against measured",
    x: { label: "Measured, each in its own unit", unit: "", scale: "log" },
    y: { label: "Ours", unit: "", scale: "log" },
    series: [
      {
        label: "Exact",
        style: 0,
        points: [...new Set(drawn.map(({ measured }) => measured))].map((x) => ({ x, y: x })),
      },
    ],
    pointSets: [
      { label: "Calibration point", kind: "published", style: 4, points: points(true) },
      { label: "Check", kind: "measured", style: 1, points: points(false) },
    ],
  };
}

function ByPart({ points }: { points: readonly Evidence[] }) {
  return [...new Set(points.map(({ part }) => part))].map((part, index) => {
    const own = points.filter((point) => point.part === part);
    const summary = `${part}: ${own.filter(({ hit }) => hit).length} of ${own.length} within 25%`;
    return (
      <Disclosure key={part} summary={summary} defaultOpen={index === 0}>
        <Scroller label={summary}>
          <table className="table models-evidence">
            <thead>
              <tr>
                <th scope="col">Set-up and source</th>
                {["Measured", "Ours", "Difference"].map((heading) => (
                  <th key={heading} scope="col" className="number">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {own.map((point) => (
                <Row key={point.id} point={point} />
              ))}
            </tbody>
          </table>
        </Scroller>
      </Disclosure>
    );
  });
}

function Row({ point }: { point: Evidence }) {
  const { open } = useStore();
  const { setup, what, unit, measured, ours, hit, reason, source, document } = point;
  const explore = () => {
    open(document);
    navigate("explore");
  };
  return (
    <tr data-measurement={point.id}>
      <th scope="row">
        <Button variant="link" onClick={explore}>
          {setup}: {inSentence(what)}
        </Button>
        {reason && <p>Likely reason: {reason}</p>}
        <p className="note">{source}</p>
      </th>
      <td className="number">
        {formatSetting(measured)} {unit}
      </td>
      <td className="number">
        {formatQuantity(ours)} {unit}
      </td>
      <td className="number">
        {formatChange(100 * (ratioOf(point) - 1))} {!hit && <span className="badge badge-weak">miss</span>}
      </td>
    </tr>
  );
}
