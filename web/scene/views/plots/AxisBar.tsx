import { restoreOnReturn } from "../../../core/document/returning";
import { type AxisParameter, hasBars, numberAlongX } from "../../../core/document/xAxis";
import { Button, deferred, type Option, Popover, Select, steady } from "../../../ui";
import { axisOptions, givenValue, useCatalog, usePlot, useReading, useScene } from "../../state";

const AxisRange = deferred(async () => (await import("./AxisRange")).AxisRange);
const BarGroups = deferred(async () => (await import("../bars/BarGroups")).BarGroups);

const AxisSelect = steady(Select<AxisParameter>);

const BARS: Option<AxisParameter>[] = [
  { value: "design", label: "Design", group: "As bars" },
  { value: "suite.id", label: "Suite", group: "As bars" },
  { value: "sender.hardware", label: "Hardware", group: "As bars" },
];

/** The x axis that all plots share. */
export function AxisBar() {
  const { scene, editScene, history } = useScene();
  const catalog = useCatalog();
  const controls = useReading().value?.controls;
  const drawn = usePlot().value?.x;
  const [{ x }, path] = [scene, numberAlongX(scene)];
  const current = Number(givenValue(scene, path) ?? controls?.[path]?.value ?? Number.NaN);
  const isOffAxis = !hasBars(scene) && (current < (x.min ?? 0) || current > (x.max ?? Number.POSITIVE_INFINITY));
  return (
    <div className="row">
      <AxisSelect
        inline
        label="Plot against"
        value={x.parameter}
        options={[...BARS, ...axisOptions(scene, catalog, controls, [path])]}
        onChange={(parameter) =>
          editScene((draft) => restoreOnReturn(Object.assign(draft, { x: { parameter } }), history()))
        }
      />
      {!hasBars(scene) && (
        <Popover label="Axis" variant="quiet" disabled={!drawn}>
          {() => drawn && <AxisRange drawn={[drawn.min, drawn.max]} log={(x.scale ?? drawn.scale) === "log"} />}
        </Popover>
      )}
      {hasBars(scene) && x.parameter !== "design" && (
        <Popover label="Which" variant="quiet">
          {() => <BarGroups />}
        </Popover>
      )}
      {isOffAxis && (
        <Button
          variant="link"
          onClick={() => editScene((draft) => Object.assign(draft.x, { min: undefined, max: undefined }))}
        >
          Widen the axis to show the current point
        </Button>
      )}
    </div>
  );
}
