import { formatQuantity, formatSetting } from "../../../chart";
import type { PaperTable } from "../../../core/engine";
import { Scroller } from "../../../ui";

/** Our value in each cell, with the paper's beneath it where it prints one. */
export function ComparisonTable({ table: { title, columns, rows } }: { table: PaperTable }) {
  return (
    <Scroller label={title}>
      <table className="table comparison">
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col" className="number">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map(({ unit, ours, published }, index) => (
                <td key={columns[index]} className="number">
                  <strong>{formatQuantity(ours, unit)}</strong>
                  {typeof published === "number" && (
                    <span className="note"> paper {formatSetting(published, unit)}</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
