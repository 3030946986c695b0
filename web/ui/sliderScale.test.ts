import { expect, test } from "vitest";
import { sliderScale, valueInMove } from "./sliderScale";

test.each([
  { min: 0.5, max: 20, integer: false },
  { min: 1e-4, max: 1e4, integer: false },
  { min: 1, max: 1e9, integer: true },
])("every step of a log slider from $min to $max moves to a round number", ({ min, max, integer }) => {
  const scale = sliderScale({ min, max, log: true }, integer);
  const values = Array.from({ length: scale.max + 1 }, (_, position) => scale.valueAt(position));
  expect([values[0], values.at(-1)]).toEqual([min, max]);
  values.forEach((value, position) => {
    expect(scale.positionOf(value)).toBe(position);
    expect(Number(value.toPrecision(2))).toBe(value);
    if (integer) expect(value % 1).toBe(0);
  });
});

test("a typed value beyond the slider rests the thumb at that end", () => {
  const log = sliderScale({ min: 0.5, max: 20, log: true });
  expect([log.positionOf(0), log.positionOf(500)]).toEqual([0, log.max]);
  expect(sliderScale({ min: 1, max: 50 }, true).positionOf(80)).toBe(50);
});

test("a move can come back to a value between two stops, and still reaches both ends", () => {
  const log = sliderScale({ min: 1, max: 100, log: true });
  const around = [-1, 0, 1].map((steps) => valueInMove(log, 35, log.positionOf(35) + steps));
  expect(around).toEqual([34, 35, 38]);
  expect([valueInMove(log, 1.01, 0), valueInMove(log, 500, log.max)]).toEqual([1, 100]);
  const linear = sliderScale({ min: 0, max: 100, step: 5 });
  expect([15, 20, 25].map((position) => valueInMove(linear, 21, position))).toEqual([15, 21, 25]);
});
