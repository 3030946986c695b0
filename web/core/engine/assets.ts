export const NOT_DOWNLOADED = "A part of Airtoll could not be downloaded. Check the connection, and reload the page.";

/** The bytes behind a `?url` import: a file of the site, a data URL in a single-file build, or a file under Node. */
export async function loadAsset(url: string): Promise<Uint8Array<ArrayBuffer>> {
  // Decoded here, because a content security policy may refuse to fetch data URLs.
  if (url.startsWith("data:")) return decodeBase64(url.slice(url.indexOf(",") + 1));
  if (url.startsWith("file:") && typeof process !== "undefined") {
    return new Uint8Array(process.getBuiltinModule("node:fs").readFileSync(new URL(url)));
  }
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_DOWNLOADED);
  return new Uint8Array(await response.arrayBuffer());
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
