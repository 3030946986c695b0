import { initWasm, Resvg } from "@resvg/resvg-wasm";
import resvgUrl from "@resvg/resvg-wasm/index_bg.wasm?url";
import { strToU8 } from "fflate";
import type { Drawing } from "../../chart/draw/marks";
import { loadAsset } from "../engine";
import { loadFonts } from "./fonts";
import { toSvg } from "./svg";

const DOTS_PER_INCH = 300;
/** The signature and the header chunk. */
const HEADER_BYTES = 33;

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  started ??= loadAsset(resvgUrl).then(initWasm);
  // A download that failed is tried again next time.
  await started.catch((error) => {
    started = undefined;
    throw error;
  });
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Adds a pHYs chunk, from which a word processor learns the picture's true size. */
function withResolution(png: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  const dotsPerMetre = Math.round(DOTS_PER_INCH / 0.0254);
  view.setUint32(0, 9);
  chunk.set(strToU8("pHYs"), 4);
  view.setUint32(8, dotsPerMetre);
  view.setUint32(12, dotsPerMetre);
  view.setUint8(16, 1);
  view.setUint32(17, crc32(chunk.subarray(4, 17)));

  const joined = new Uint8Array(png.length + chunk.length);
  joined.set(png.subarray(0, HEADER_BYTES));
  joined.set(chunk, HEADER_BYTES);
  joined.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunk.length);
  return joined;
}

export async function toPng(drawing: Drawing): Promise<Uint8Array> {
  const [fonts] = await Promise.all([loadFonts(), start()]);
  const renderer = new Resvg(toSvg(drawing, { title: "", description: "" }), {
    fitTo: { mode: "width", value: Math.round((drawing.width / 96) * DOTS_PER_INCH) },
    background: "white",
    font: { fontBuffers: Object.values(fonts), defaultFontFamily: "Source Sans 3" },
  });
  const image = renderer.render();
  const png = withResolution(image.asPng());
  image.free();
  renderer.free();
  return png;
}
