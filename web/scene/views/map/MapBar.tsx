import type { AxisParameter } from "../../../core/document/xAxis";
import type { MapPlan, MapSettings, Scene, ViewSettings } from "../../../core/engine";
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

interface Props {
  views: ViewSettings;
  plan?: MapPlan;
}

/** The scene's own map comes first, since `views` may be an edit behind it. */
function useMap(views: ViewSettings) {
  const { scene, editScene } = useScene();
  const edit = (recipe: (map: MapSettings) => void, gesture?: string) =>
    editScene((draft) => {
      draft.map ??= structuredClone(views.map);
      recipe(draft.map);
    }, gesture);
  return { scene, map: scene.map ?? views.map, edit };
}

/** What is mapped, and over which two parameters. */
export function MapBar({ views, plan }: Props) {
  const { map, edit } = useMap(views);
  const show = (winner: boolean) =>
    edit((draft) => Object.assign(draft, { winner, protectedOnly: winner && views.winners.protectedOnly }));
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
        <AxisChoice side="x" label="Across" views={views} plan={plan} />
        <AxisChoice side="y" label="Up" views={views} plan={plan} />
      </div>
      <div className="row">
        <Segmented
          label="Colour by"
          value={map.winner ? "winner" : "value"}
          options={SUBJECTS}
          onChange={(subject) => show(subject === "winner")}
        />
        <UsualMaps views={views} />
      </div>
    </div>
  );
}

/** Whether a design without security may win. */
export function ContestSwitch({ views }: Props) {
  const { map, edit } = useMap(views);
  if (!map.winner) return null;
  return (
    <Toggle
      label="Leave out designs without security"
      checked={map.protectedOnly ?? false}
      onChange={(protectedOnly) => edit((draft) => Object.assign(draft, { protectedOnly }))}
    />
  );
}

function AxisChoice({ side, label, views, plan }: Props & { side: "x" | "y"; label: string }) {
  const { scene, map, edit } = useMap(views);
  const catalog = useCatalog();
  const { settle } = useStore();
  const controls = useReading().value?.controls;
  const [axis, drawn] = [map[side], plan?.[side]];
  const info = findParameter(catalog, axis.parameter);
  const isLog = (axis.scale ?? drawn?.scale) === "log";
  const choose = (parameter: AxisParameter) =>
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

function UsualMaps({ views }: Props) {
  const { scene, editScene } = useScene();
  const dmac = views.dmacDesign ?? -1;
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
      onSelect: start(views.keysByCores, selectDmac),
    },
    { label: "Payload × packet rate", detail: "Where packets stop arriving", onSelect: start(views.delivery) },
    { label: "Which design wins where", detail: "On energy, by payload and rate", onSelect: start(views.winners) },
  ];
  return <Menu label="Usual maps" items={items} />;
}
