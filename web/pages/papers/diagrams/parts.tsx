/** The few shapes that the diagrams are drawn with, on a canvas of 440 by 250. */

import type { ReactNode } from "react";
import "./diagrams.css";

/** `work` is cryptography, `slow` is what the paper sets out to avoid, and `tag` is what authenticates. */
type Tone = "plain" | "work" | "slow" | "tag";
type Xy = readonly [number, number];

export function Diagram({ description, children }: { description: string; children: ReactNode }) {
  return (
    <svg className="diagram" viewBox="0 0 440 250" role="img" aria-label={description}>
      {children}
    </svg>
  );
}

interface BoxProps {
  x: number;
  /** Of its middle. */
  y: number;
  width: number;
  height?: number;
  tone?: Tone;
  label: string;
  /** A second, fainter line. */
  detail?: string;
}

export function Box({ x, y, width, height = 32, tone = "plain", label, detail }: BoxProps) {
  const middle = x + width / 2;
  return (
    <g className={`diagram-${tone}`}>
      <rect x={x} y={y - height / 2} width={width} height={height} rx={4} />
      <text x={middle} y={y + (detail ? -3 : 5)} textAnchor="middle">
        {label}
      </text>
      {detail && <Remark x={middle} y={y + 13} text={detail} />}
    </g>
  );
}

export function Heading({ y, text }: { y: number; text: string }) {
  return (
    <text className="diagram-heading" x={2} y={y}>
      {text}
    </text>
  );
}

export function Remark(props: { x: number; y: number; text: string; anchor?: "start" | "middle" | "end" }) {
  return (
    <text className="diagram-remark" x={props.x} y={props.y} textAnchor={props.anchor ?? "middle"}>
      {props.text}
    </text>
  );
}

/** Through the points, with its head on the last. A dashed one crosses the air. */
export function Arrow({ through, dashed }: { through: readonly Xy[]; dashed?: boolean }) {
  const [[fromX, fromY], [x, y]] = through.slice(-2) as [Xy, Xy];
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return (
    <g className="diagram-line">
      <polyline points={through.join(" ")} strokeDasharray={dashed ? "3 3" : undefined} />
      <path d="M-5-3.5L0 0l-5 3.5" transform={`translate(${x} ${y}) rotate(${degrees})`} />
    </g>
  );
}

/** A level arrow. */
export function Step({ from, to, y, dashed }: { from: number; to: number; y: number; dashed?: boolean }) {
  const ends: Xy[] = [from + 1, to - 1].map((x) => [x, y]);
  return <Arrow through={ends} dashed={dashed} />;
}

export function Xor({ x, y }: { x: number; y: number }) {
  return (
    <g className="diagram-line" transform={`translate(${x} ${y})`}>
      <circle r={10} />
      <path d="M-10 0h20M0-10v20" />
    </g>
  );
}

/** Marks a stretch of time. */
export function Span({ from, to, y, text }: { from: number; to: number; y: number; text: string }) {
  return (
    <>
      <path className="diagram-line" d={`M${from} ${y - 5}v5H${to}v-5`} />
      <Remark x={(from + to) / 2} y={y + 16} text={text} />
    </>
  );
}
