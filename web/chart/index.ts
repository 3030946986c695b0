export { formatChange, formatIn, formatMargin, formatQuantity, formatSetting, NO_VALUE } from "./format";
export { drawnRange } from "./line/data";
export { colourOf } from "./theme";
export type * from "./types";
export { type DisplayUnit, displayUnit, displayUnits } from "./units";
export { Plot } from "./view/Plot";
export { Swatch } from "./view/Swatch";
export { PlotTheme, useChartTheme } from "./view/theme";
