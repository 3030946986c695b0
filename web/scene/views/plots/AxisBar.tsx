import type { Metric, ParameterAxis } from "../../../core/engine";
import { Button, Popover, RangeFields, Select, setLog, Toggle } from "../../../ui";
import { axisOptions, findParameter, givenValue, useCatalog, usePlot, useReading, useScene } from "../../state";

/** The x axis that all plots share. */
export function AxisBar() {
  const { scene, editScene, settle } = useScene();
  const catalog = useCatalog();
  const controls = useReading().value?.controls;
  const drawn = usePlot().value?.x;
  const { x } = scene;
  const info = findParameter(catalog, x.parameter);
  const edit = (recipe: (draft: ParameterAxis) => void, gesture?: string) =>
    editScene((draft) => recipe(draft.x), gesture);

  const isLog = (x.scale ?? drawn?.scale) === "log";
  const current = Number(givenValue(scene, x.parameter) ?? controls?.[x.parameter]?.value);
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
        {() => (
          <div className="stack axis-settings">
            <RangeFields
              bounds={x}
              onSettle={settle}
              drawn={[drawn?.min ?? 0, drawn?.max ?? 1]}
              unit={{ symbol: info?.unit ?? "", size: 1 }}
              log={isLog}
              least={0}
              most={info?.range?.[1]}
              onChange={(bounds, gesture) => edit((draft) => Object.assign(draft, bounds), gesture)}
            />
          </div>
        )}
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
