export interface SliderRange {
  min: number;
  max: number;
  log?: boolean;
  step?: number;
}

/** Maps between a value and the position of a native range input. */
export interface SliderScale {
  min: number;
  max: number;
  step: number;
  positionOf(value: number): number;
  valueAt(position: number): number;
}

const run = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step }, (_, index) => from + index * step);

/** Round numbers about evenly spaced on a log scale, so that a drag never leaves 4.7863 in the field. */
const DECADE = [...run(10, 20, 1), ...run(20, 50, 2), ...run(50, 100, 5)];

export function sliderScale(range: SliderRange, integer = false): SliderScale {
  return range.log && range.min > 0 ? logScale(range, integer) : linearScale(range, integer);
}

/** A value between two stops takes the nearer one's place in a move that starts `from` it, so that there is a way back. */
export function valueInMove(scale: SliderScale, from: number, position: number): number {
  const isEnd = position === scale.min || position === scale.max;
  return !isEnd && Math.abs(position - scale.positionOf(from)) < scale.step / 2 ? from : scale.valueAt(position);
}

function linearScale({ min, max, step }: SliderRange, integer: boolean): SliderScale {
  const aboutAHundredth = 10 ** Math.round(Math.log10((max - min || 1) / 100));
  return {
    min,
    max,
    step: step ?? (integer ? 1 : aboutAHundredth),
    positionOf: (value) => Math.min(max, Math.max(min, value)),
    valueAt: (position) => position,
  };
}

function logScale({ min, max }: SliderRange, integer: boolean): SliderScale {
  const inner = run(Math.floor(Math.log10(min)), Math.ceil(Math.log10(max)), 1)
    .flatMap((exponent) => DECADE.map((digits) => Number(`${digits}e${exponent - 1}`)))
    .filter((stop) => stop > min && stop < max && (!integer || Number.isInteger(stop)));
  const stops = [min, ...inner, max];
  return {
    min: 0,
    max: stops.length - 1,
    step: 1,
    positionOf(value) {
      const distances = stops.map((stop) => Math.abs(Math.log(stop / Math.max(value, min))));
      return distances.indexOf(Math.min(...distances));
    },
    valueAt: (position) => stops[position] ?? max,
  };
}
