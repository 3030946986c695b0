import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatBeside, formatChange, formatMargin, formatQuantity, formatSetting, roundResult } from "./format";
import { displayUnits } from "./units";

describe("formatQuantity", () => {
  it.each([
    [4.27e-5, "J", "42.7 µJ"],
    [0.0075, "s", "7.50 ms"],
    [0.9996, "s", "1.00 s"],
    [90, "s", "90.0 s"],
    [3 * 86_400, "s", "3.00 days"],
    [1e8, "s", "3.17 years"],
    [48_123, "b/s", "48.1 kb/s"],
    [0.5, "b/s", "0.500 b/s"],
    [0.955, "ratio", "95.5%"],
    [1, "ratio", "100%"],
    [1.234e-9, "ratio", "1.23×10⁻⁷%"],
    [1024, "B", "1,024 B"],
    [12_345.6, "packets/s", "12,300 packets/s"],
    [-0.00123, "W", "−1.23 mW"],
    [0, "J", "0 J"],
  ])("writes %d %s as %s", (value, unit, text) => {
    expect(formatQuantity(value, unit)).toBe(text);
  });

  it("never writes NaN or Infinity", () => {
    fc.assert(
      fc.property(fc.double(), fc.constantFrom("s", "J", "ratio", "B", ""), (value, unit) => {
        expect(formatQuantity(value, unit) + formatSetting(value, unit)).not.toMatch(/NaN|Infinity|undefined/);
      }),
      { seed: 1 },
    );
  });

  it("has the digits of a CSV column, whatever the column's prefix", () => {
    const digits = (text: string) => text.replace(/e.*|\D/g, "").replace(/^0+|0+$/g, "");
    const joules = fc.integer({ min: 1, max: 1e9 }).map((nanojoules) => nanojoules / 1e9);
    fc.assert(
      fc.property(joules, fc.constantFrom(...displayUnits("J")), (value, column) => {
        expect(digits(`${roundResult(value, "J", column)}`)).toBe(digits(formatQuantity(value, "J")));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it("repeats a setting without padding", () => {
  expect(formatSetting(0.1 + 0.2, "packets/s")).toBe("0.3 packets/s");
  expect(formatSetting(7.3728, "MHz")).toBe("7.3728 MHz");
});

it("signs a change", () => {
  expect([12.34, -5, 0, null].map(formatChange)).toEqual(["+12.3%", "−5.00%", "0%", "–"]);
});

it("shows no floating-point dust as a margin or a change", () => {
  expect(formatMargin(2.6e-20, 1.3e-4, "J")).toBe("± 0");
  expect(formatMargin(2.6e-7, 1.3e-4, "J")).toBe("± 260 nJ");
  expect(formatChange(-2.2e-14)).toBe("0%");
});

it("never writes a miss as the limit that it misses", () => {
  const written = [0.93, 0.9468, 0.946996].map((value) => formatBeside(value, 0.947, "ratio"));
  expect(written).toEqual(["93.0%", "94.68%", "94.6996%"]);
});
