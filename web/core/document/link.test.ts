import fc from "fast-check";
import { deflateSync, strFromU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { formatAddress, PAGES, parseAddress } from "./address";
import { checksum, decodeLink, encodeLink, MAX_DOCUMENT_BYTES, MAX_LINK_CHARACTERS } from "./link";

const seeded = { seed: 802154, numRuns: 300 };
const sample = { format: 1, title: "µJ per bit, 東京 😀", scenes: [{ designs: [{ style: 0 }, { style: 1 }] }] };
const json = JSON.stringify(sample);
const code = encodeLink(sample);

/** A code whose checksum is right, whatever it holds. */
function forge(packed: Uint8Array): string {
  const data = Buffer.from(packed).toString("base64url");
  return `1.${data}.${checksum(data)}`;
}

function attempt(link: string): string {
  try {
    return decodeLink(link);
  } catch (error) {
    expect((error as Error).message).toMatch(/^This link /);
    return "refused";
  }
}

describe("a link", () => {
  test("restores any document", () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: "grapheme" }), (value) => {
        expect(decodeLink(encodeLink(value))).toBe(JSON.stringify(value));
      }),
      seeded,
    );
  });

  test("restores a document of many blocks", () => {
    const long = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { ...seeded, numRuns: 8000 });
    expect(decodeLink(encodeLink(long))).toBe(JSON.stringify(long));
  });

  test.each([
    `https://example.org/a/b/#d=${code}`,
    `file:///airtoll.html#/papers/soini?d=${code}`,
    `#d=${code}).`,
    `${code.slice(0, 20)}\r\n${code.slice(20)}`,
  ])("opens as people pass it on: %s", (link) => {
    expect(decodeLink(link)).toBe(json);
  });

  test("cut short anywhere is refused", () => {
    for (let length = 0; length < code.length; length++) expect(attempt(code.slice(0, length))).toBe("refused");
  });

  test("with characters changed, added or dropped is refused or unchanged", () => {
    const edit = fc.tuple(fc.nat(code.length), fc.nat(3), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const mutated = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), code);
        expect([json, "refused"]).toContain(attempt(mutated));
      }),
      { ...seeded, numRuns: 2000 },
    );
  });

  test("of noise under a right checksum gives text or a plain refusal", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 1, maxLength: 200 }), (noise) => {
        expect(attempt(forge(noise))).toBeTypeOf("string");
      }),
      seeded,
    );
  });

  test("from a newer version says so", () => {
    expect(() => decodeLink(`2${code.slice(1)}`)).toThrow("newer version");
  });

  test("past either limit is refused", () => {
    expect(() => decodeLink(forge(deflateSync(new Uint8Array(20 * MAX_DOCUMENT_BYTES).fill(32))))).toThrow("limit");
    expect(() => decodeLink("1.".padEnd(2 * MAX_LINK_CHARACTERS, "A"))).toThrow("limit");
    expect(() => encodeLink(strFromU8(new Uint8Array(MAX_DOCUMENT_BYTES).fill(32)))).toThrow("too large");
  });
});

describe("an address", () => {
  test("reads back as it was written", () => {
    for (const page of PAGES) {
      for (const address of [
        { page, sub: "" },
        { page, sub: "soini" },
        { page, sub: "", code },
      ]) {
        expect(parseAddress(formatAddress(address))).toEqual(address);
      }
    }
  });

  test("of no page of ours is not guessed at", () => {
    expect(parseAddress("#/prices")).toBeUndefined();
    expect(parseAddress("#section-2")).toBeUndefined();
  });
});
