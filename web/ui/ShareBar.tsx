import type { ReactNode } from "react";
import "./blocks.css";

export interface Share {
  label: string;
  /** Any non-negative amount: only the proportions matter. */
  value: number;
  /** The amount as the reader sees it, with its unit. */
  text?: ReactNode;
  /** One of the `--part-N` colours; by default the part's place in the list. */
  colour?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
}

const PART_COLOURS = 8;

/** A whole cut into its parts. The legend carries everything that the bar shows. */
export function ShareBar({ label, parts }: { label: string; parts: readonly Share[] }) {
  const largest = Math.max(...parts.map((part) => part.value));
  const painted = parts.map((part, index) => ({
    ...part,
    background: `var(--part-${part.colour ?? (index % PART_COLOURS) + 1})`,
  }));
  return (
    <div className="share">
      <div className="share-bar" aria-hidden="true">
        {painted.map(
          ({ label, value, background }) =>
            value > 0 && <span key={label} style={{ flexGrow: value / largest, background }} />,
        )}
      </div>
      <ul className="share-legend" aria-label={label}>
        {painted.map(({ label, text, background }) => (
          <li key={label}>
            <span className="share-swatch" style={{ background }} />
            {label} <strong>{text}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
