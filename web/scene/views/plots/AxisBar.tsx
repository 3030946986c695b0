import type { ParameterAxis } from "../../../core/engine";
import { Button, deferred, Popover, Select } from "../../../ui";
import { axisOptions, givenValue, useCatalog, usePlot, useReading, useScene } from "../../state";

const AxisRange = deferred(async () => (await import("./AxisRange")).AxisRange);

/** The x axis that all plots share. */
export function AxisBar() {
  const { scene, editScene } = useScene();
  const catalog = useCatalog();
  const controls = useReading().value?.controls;
  const drawn = usePlot().value?.x;
  const { x } = scene;
  const edit = (recipe: (draft: ParameterAxis) => void) => editScene((draft) => recipe(draft.x));

  const isLog = (x.scale ?? drawn?.scale) === "log";
  const current = Number(givenValue(scene, x.parameter) ?? controls?.[x.parameter]?.value ?? Number.NaN);
  const isOffAxis = current < (x.min ?? 0) || current > (x.max ?? Number.POSITIVE_INFINITY);
  return (
    <div className="row">
      <Select
        inline
        label="Plot against"
        value={x.parameter}
        options={axisOptions(scene, catalog, controls, [x.parameter])}
        onChange={(parameter) => editScene((draft) => Object.assign(draft, { x: { parameter } }))}
      />
      <Popover label="Axis" variant="quiet" disabled={!drawn}>
        {() => drawn && <AxisRange drawn={[drawn.min, drawn.max]} log={isLog} />}
      </Popover>
      {isOffAxis && (
        <Button
          variant="link"
          onClick={() => edit((draft) => Object.assign(draft, { min: undefined, max: undefined }))}
        >
          Widen the axis to show the current point
        </Button>
      )}
    </div>
  );
}
