import { formatQuantity } from "../../../chart";
import type { Footprint } from "../../../core/engine";

/** Chip area and code size, where a paper gives them for the hardware on show. */
export function Footprints({ footprints }: { footprints: Footprint[] }) {
  if (footprints.length === 0) return null;
  return (
    <div>
      <h3 className="energy-heading">Area and code size</h3>
      <ul className="energy-list">
        {footprints.map(({ what, hardware, value, unit, source }) => (
          <li key={what}>
            {what}:{" "}
            <strong>
              {formatQuantity(value)} {unit}
            </strong>{" "}
            <span className="note">
              {hardware}; {source.short}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
