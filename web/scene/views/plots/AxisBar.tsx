import type { Metric, ParameterAxis } from "../../../core/engine";
import { Button, deferred, Popover, Select, setLog, Toggle } from "../../../ui";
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
        label="Against"
        value={x.parameter}
        options={axisOptions(scene, catalog, controls, [x.parameter])}
        onChange={(parameter) => editScene((draft) => Object.assign(draft, { x: { parameter } }))}
      />
      <Toggle label="Log" checked={isLog} onChange={(log) => edit((draft) => setLog(draft, log))} />
      <Popover label="Range" variant="quiet" disabled={!drawn}>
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

const ENERGIES: readonly Metric[] = ["energy", "energyWithStandby"];

/** Swaps the energy plot's metric, if there is just one such plot. */
export function StandbySwitch() {
  const { scene, editScene } = useScene();
  const [only, second] = scene.figures.filter(({ metric }) => ENERGIES.includes(metric));
  if (!only || second) return null;
  const index = scene.figures.indexOf(only);
  return (
    <Toggle
      label="Count standby"
      help="Add the energy of sleep and standby to that of crypto and radio."
      checked={only.metric === "energyWithStandby"}
      onChange={(counted) =>
        editScene((draft) => {
          draft.figures[index] = { metric: counted ? "energyWithStandby" : "energy", scale: only.scale };
        })
      }
    />
  );
}
