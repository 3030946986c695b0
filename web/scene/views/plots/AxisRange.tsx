import { RangeFields, setLog, Toggle } from "../../../ui";
import { findParameter, useCatalog, useScene } from "../../state";

export function AxisRange({ drawn, log }: { drawn: [number, number]; log: boolean }) {
  const { scene, editScene, settle } = useScene();
  const info = findParameter(useCatalog(), scene.x.parameter);
  return (
    <div className="stack axis-settings">
      <Toggle label="Logarithmic x axis" checked={log} onChange={(on) => editScene((draft) => setLog(draft.x, on))} />
      <RangeFields
        bounds={scene.x}
        onSettle={settle}
        drawn={drawn}
        unit={{ symbol: info?.unit ?? "", size: 1 }}
        log={log}
        least={0}
        most={info?.range?.[1]}
        onChange={(bounds, gesture) => editScene((draft) => Object.assign(draft.x, bounds), gesture)}
      />
    </div>
  );
}
