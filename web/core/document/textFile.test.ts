import { expect, test } from "vitest";
import { decodeText, readTextFile } from "./textFile";

const text = "Energy (µJ);“cost” €\r\n0,5";
const utf16 = (marked: string) => Buffer.from(marked, "utf16le");

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE with a mark", utf16(`\ufeff${text}`)],
  ["UTF-16BE with a mark", utf16(`\ufeff${text}`).swap16()],
  ["UTF-16LE without one", utf16(text)],
  ["Windows-1252", Buffer.from("Energy (\xb5J);\x93cost\x94 \x80\r\n0,5", "latin1")],
])("reads %s", async (_, bytes) => {
  expect(await decodeText(bytes)).toBe(text);
});

test("reads the shortest Windows-1252 files, and the bytes that it leaves unassigned", async () => {
  expect(await decodeText(Buffer.from("\xb5s", "latin1"))).toBe("µs");
  expect(await decodeText(Buffer.from("\x81\x8d\x9f", "latin1"))).toBe("\x81\x8dŸ");
});

test("refuses a spreadsheet's own format, and a file past the limit", async () => {
  await expect(decodeText(Buffer.from("PK\x03\x04\x14\x00", "latin1"))).rejects.toThrow("not a text file");
  await expect(readTextFile(new Blob([new Uint8Array(1_000_001)]), 1_000_000)).rejects.toThrow("the limit is 1 MB");
});
