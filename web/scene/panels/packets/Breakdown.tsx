import { formatQuantity, formatSetting } from "../../../chart";
import { Term } from "../../../ui";

export interface Row {
  label: string;
  explanation: string;
  colour: number;
  value: number;
}

interface BreakdownProps {
  title: string;
  rows: readonly Row[];
  unit: "ratio" | "s";
  totalLabel: string;
  total: number;
}

/** The models' tails reach 10⁻⁵⁰ and beyond; below these, a part is only said to be small. */
const SMALLEST_SHOWN = { ratio: 1e-5, s: 1e-8 };

/** Parts that sum to a total, each with a bar that starts where the last one ended. */
export function Breakdown({ title, rows, unit, totalLabel, total }: BreakdownProps) {
  const write = (value: number) =>
    value > 0 && value < SMALLEST_SHOWN[unit]
      ? `< ${formatSetting(SMALLEST_SHOWN[unit], unit)}`
      : formatQuantity(value, unit);
  const width = (value: number) => `${(100 * value) / total}%`;
  let end = 0;
  return (
    <table className="table breakdown">
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ label, explanation, colour, value }) => {
          const start = end;
          end += value;
          const bar = { marginLeft: width(start), width: width(value), background: `var(--part-${colour})` };
          return (
            <tr key={label}>
              <th scope="row">
                <Term explanation={explanation}>{label}</Term>
              </th>
              <td className="breakdown-track">{value >= SMALLEST_SHOWN[unit] && <span style={bar} />}</td>
              <td className="number">
                <data value={value}>{write(value)}</data>
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {totalLabel}
          </th>
          <td className="number">
            <data value={total}>{formatQuantity(total, unit)}</data>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
