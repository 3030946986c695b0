import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber, showNumber } from "./typedNumber";

const seeded = { seed: 802154 };

test.each([
  ["0,5", 0.5],
  ["0.5", 0.5],
  [",5", 0.5],
  ["0,125", 0.125],
  ["1.000", 1],
  [" 12 ", 12],
  ["10 000", 10_000],
  ["1e-4", 0.0001],
  ["2,5E3", 2500],
  ["−3", -3],
  ["70 B", 70],
])("reads %j as %d", (text, value) => {
  expect(readNumber(text, {}, "B")).toEqual({ value });
});

test("asks what 1,000 means", () => {
  expect(readNumber("1,000").problem).toBe("Is 1,000 meant as 1000 or as 1? Type one of those.");
});

test.each(["", "abc", "1.2.3", "1,000.5", "0x10", "Infinity", "NaN", "1e999", "1 2", "5 kB"])("refuses %j", (text) => {
  expect(readNumber(text, {}, "B")).toEqual({ problem: expect.any(String) });
});

test.each(["0", "9", "2.5"])("says what would work in place of %s", (text) => {
  expect(readNumber(text, { min: 1, max: 8, integer: true }).problem).toBe("Type a whole number from 1 to 8.");
});

test("reads back whatever the field shows", () => {
  fc.assert(
    fc.property(fc.double({ min: -1e30, max: 1e30, noNaN: true }), (value) => {
      const shown = showNumber(value);
      expect(showNumber(readNumber(shown).value as number)).toBe(shown);
    }),
    seeded,
  );
});

test("any text gives a number within the limits, or a reason", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123456789.,e-+ ") }), (text) => {
      const { value, problem } = readNumber(text, { min: 1, max: 50 });
      expect(value === undefined ? problem.length > 0 : value >= 1 && value <= 50).toBe(true);
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test("writes a small limit with no exponent", () => {
  expect(readNumber("0", { min: 4e-7, max: 400 }).problem).toBe("Type a number from 0.0000004 to 400.");
});

test("cuts an endless fraction short, and keeps what was typed", () => {
  expect([1 / 3600, 0.1 + 0.2, 1.23456789].map(showNumber)).toEqual(["0.000277778", "0.3", "1.23456789"]);
});
