import type { MapPlan, MapSettings, ParameterPath, Scene } from "../../../core/engine";
import { delivery, isDmac, KEYS_BY_CORES, mapOf, winners } from "../../../core/figure/map/settings";
import { metricOptions } from "../../../core/figure/suitedAxis";
import { Menu, type MenuItem, Popover, RangeFields, Segmented, Select, setLog, Toggle } from "../../../ui";
import {
  addDesign,
  axisOptions,
  findParameter,
  selectDesign,
  useCatalog,
  useReading,
  useScene,
  useStore,
} from "../../state";

const SUBJECTS = [
  { value: "value", label: "Value" },
  { value: "winner", label: "Best design" },
];

function useMap() {
  const { scene, editScene } = useScene();
  const edit = (recipe: (map: MapSettings, draft: Scene) => void, gesture?: string) =>
    editScene((draft) => {
      draft.map = mapOf(draft);
      recipe(draft.map, draft);
    }, gesture);
  return { scene, map: mapOf(scene), edit };
}

/** What is mapped, and over which two parameters. */
export function MapBar({ plan }: { plan: MapPlan | undefined }) {
  const { map, edit } = useMap();
  const show = (winner: boolean) =>
    edit((draft, scene) => Object.assign(draft, { winner, protectedOnly: winner && winners(scene).protectedOnly }));
  return (
    <div className="row map-bar">
      <div className="row">
        <Select
          hideLabel
          label="Metric of the map"
          value={map.metric}
          options={metricOptions(useCatalog())}
          onChange={(metric) => edit((draft) => Object.assign(draft, { metric }))}
        />
        <AxisChoice side="x" label="Across" plan={plan} />
        <AxisChoice side="y" label="Up" plan={plan} />
      </div>
      <div className="row">
        <Segmented
          label="Colour by"
          value={map.winner ? "winner" : "value"}
          options={SUBJECTS}
          onChange={(subject) => show(subject === "winner")}
        />
        <UsualMaps />
      </div>
    </div>
  );
}

/** Whether a design without security may win. */
export function ContestSwitch() {
  const { map, edit } = useMap();
  if (!map.winner) return null;
  return (
    <Toggle
      label="Leave out designs without security"
      checked={map.protectedOnly ?? false}
      onChange={(protectedOnly) => edit((draft) => Object.assign(draft, { protectedOnly }))}
    />
  );
}

function AxisChoice({ side, label, plan }: { side: "x" | "y"; label: string; plan: MapPlan | undefined }) {
  const { scene, map, edit } = useMap();
  const catalog = useCatalog();
  const { settle } = useStore();
  const controls = useReading().value?.controls;
  const [axis, drawn] = [map[side], plan?.[side]];
  const info = findParameter(catalog, axis.parameter);
  const isLog = (axis.scale ?? drawn?.scale) === "log";
  const choose = (parameter: ParameterPath) =>
    edit((draft) => {
      const swaps = [draft.x, draft.y].some((taken) => taken.parameter === parameter);
      Object.assign(draft, swaps ? { x: draft.y, y: draft.x } : { [side]: { parameter } });
    });
  return (
    <div className="map-axis">
      <Select
        inline
        label={label}
        value={axis.parameter}
        options={axisOptions(scene, catalog, controls, [map.x.parameter, map.y.parameter])}
        onChange={choose}
      />
      <Popover icon="tune" label={`Range: ${info?.label}`}>
        {() => (
          <div className="stack axis-settings">
            <Toggle label="Logarithmic" checked={isLog} onChange={(log) => edit((draft) => setLog(draft[side], log))} />
            <RangeFields
              bounds={axis}
              drawn={[drawn?.min ?? 0, drawn?.max ?? 1]}
              unit={{ symbol: info?.unit ?? "", size: 1 }}
              log={isLog}
              least={0}
              most={info?.range?.[1]}
              onChange={(bounds, gesture) => edit((draft) => Object.assign(draft[side], bounds), gesture)}
              onSettle={settle}
            />
          </div>
        )}
      </Popover>
    </div>
  );
}

function UsualMaps() {
  const { scene, editScene } = useScene();
  const dmac = isDmac(scene) ? (scene.selected ?? 0) : scene.designs.findIndex((design) => isDmac(scene, design));
  const start = (map: MapSettings, prepare?: (draft: Scene) => void) => () =>
    editScene((draft) => {
      draft.map = map;
      prepare?.(draft);
    });
  const selectDmac = (draft: Scene) =>
    dmac >= 0 ? selectDesign(draft, dmac) : addDesign(draft, { suite: { id: "mkp-dmac" } });
  const items: MenuItem[] = [
    {
      label: "Keys × cores",
      detail: dmac >= 0 ? "Where DMAC's keys pay off" : "Adds a DMAC design, to see where its keys pay off",
      disabled: useCatalog().limits.designs === scene.designs.length && dmac < 0,
      onSelect: start(KEYS_BY_CORES, selectDmac),
    },
    { label: "Payload × packet rate", detail: "Where packets stop arriving", onSelect: start(delivery(scene)) },
    { label: "Which design wins where", detail: "On energy, by payload and rate", onSelect: start(winners(scene)) },
  ];
  return <Menu label="Usual maps" items={items} />;
}
