import { memo } from "react";
import { swatch } from "../draw/markers";
import { Marks } from "./Marks";
import { useChartTheme } from "./theme";

/** A series' colour, dash and marker, to stand beside its name. */
export const Swatch = memo(function Swatch({ style }: { style: number }) {
  const theme = useChartTheme();
  const [width, height] = [2 * theme.fontSize, theme.fontSize];
  return (
    <svg className="swatch" width={width} height={height} aria-hidden="true">
      <Marks marks={swatch(theme, style, 0, height / 2, width)} />
    </svg>
  );
});
