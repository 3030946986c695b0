import { Swatch } from "../../chart";
import { rowsOf } from "../results/ResultsTable";
import { useReading } from "../state";
import "./designs.css";

/** Names the curves on a phone, whose plots have no room to. A screen reader has the plots' own summaries. */
export function DesignKey() {
  const { value: reading, request: scene } = useReading();
  return (
    <p className="design-key note" aria-hidden="true">
      {reading &&
        scene &&
        rowsOf(scene, reading).map(({ index, name }) => (
          <span key={index}>
            <Swatch style={scene.designs[index]?.style ?? 0} /> {name}
          </span>
        ))}
    </p>
  );
}
