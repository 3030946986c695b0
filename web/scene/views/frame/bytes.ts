/** Bytes as people read them. */

export const hexOf = (byte: number): string => byte.toString(16).padStart(2, "0");

export const spacedHex = (bytes: Iterable<number>): string => Array.from(bytes, hexOf).join(" ");

export const countBytes = (count: number): string => `${count} ${count === 1 ? "byte" : "bytes"}`;

/** The bytes as text, if they are valid UTF-8 without control characters. */
export function asText(bytes: Iterable<number>): string | undefined {
  const text = new TextDecoder().decode(Uint8Array.from(bytes));
  return /[\ufffd\p{Cc}]/u.test(text.replaceAll("\n", "")) ? undefined : text;
}
