/** Every kind of chart. Import this only on demand: the first screen needs lines alone. */

import { barKind } from "./bars/bars";
import { histogramKind } from "./bars/histogram";
import type { ChartKind } from "./draw/panel";
import { heatKind } from "./heat/kind";
import { lineKind } from "./line";
import { scatterKind } from "./scatter/kind";
import { sequenceKind } from "./sequence/kind";
import type { Chart } from "./types";

const KINDS = {
  line: lineKind,
  heat: heatKind,
  scatter: scatterKind,
  bars: barKind,
  histogram: histogramKind,
  sequence: sequenceKind,
};

export const kindOf = (chart: Chart): ChartKind<Chart> => KINDS[chart.kind];
