import { readFileSync } from "node:fs";
import fc from "fast-check";
import { create, type Font } from "fontkit";
import { expect, it } from "vitest";
import { PALETTES, SCALES } from "../theme";
import { elide, textWidth, wrap } from "./text";

const theme = { ...PALETTES.light, ...SCALES.page };
const span = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
const characters = `${span(0x20, 0x7e)}${span(0xa1, 0xac)}${span(0xae, 0xff)}–—−…‘’“”⁰⁴⁵⁶⁷⁸⁹⁻≤≥→↑↓`;

function widthsOf(weight: string): string {
  const font = create(readFileSync(`node_modules/source-sans/TTF/SourceSans3-${weight}.ttf`)) as Font;
  return [...characters].map((character) => font.glyphForCodePoint(character.charCodeAt(0)).advanceWidth).join(" ");
}

// `vitest --update` writes the table afresh.
it("has the font's own widths", async () => {
  const table = { characters, regular: widthsOf("Regular"), semibold: widthsOf("Semibold") };
  await expect(`${JSON.stringify(table, null, 2)}\n`).toMatchFileSnapshot("widths.json");
});

it("wraps within the width and loses nothing", () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 200 }), fc.integer({ min: 30, max: 300 }), (text, width) => {
      const lines = wrap(theme, text, width);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      for (const line of lines) expect(textWidth(theme, line)).toBeLessThan(width + 0.02);
    }),
    { seed: 1 },
  );
});

it("keeps both ends of a name that it shortens", () => {
  expect(elide(theme, "DMAC with two keys on an ATmega644", 120)).toMatch(/^DMAC.*….*644$/);
});
