// biome-ignore-all lint/suspicious/noArrayIndexKey: cells hold no state, and have no identity but their place
import type { Cell, Column, Table } from "../draw/panel";
import { formatQuantity, formatSetting, NO_VALUE } from "../format";

/** More than anyone reads; the CSV has them all. */
const MOST_ROWS = 2000;

function write(cell: Cell, column: Column | undefined): string {
  if (typeof cell !== "number") return cell ?? NO_VALUE;
  return column?.write?.(cell) ?? (column?.setting ? formatSetting : formatQuantity)(cell, column?.axis?.unit);
}

export function DataTable({ title, table: { columns, rows } }: { title: string; table: Table }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="plot-table" tabIndex={0} aria-label={`${title}, as a table`}>
      <table className="table">
        <caption>
          {title}
          {rows.length > MOST_ROWS && ` (the first ${formatSetting(MOST_ROWS)} rows)`}
        </caption>
        <thead>
          <tr>
            {columns.map(({ label }, index) => (
              <th key={index} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map(([first = null, ...rest], row) => (
            <tr key={row}>
              <th scope="row">{write(first, columns[0])}</th>
              {rest.map((cell, index) => (
                <td key={index}>{write(cell, columns[index + 1])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
