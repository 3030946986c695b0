/**
 * A document as a link's code: `1.DATA.CHECK`. DATA is its JSON, deflated and in base64url; CHECK is a hash of DATA.
 * The code ends in hex, since mail programs drop a link's last `-` or `_`. Runs in browsers and in Node.
 */

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { parseAddress } from "./address";

const LINK_VERSION = 1;
export const MAX_LINK_CHARACTERS = 200_000;
export const MAX_DOCUMENT_BYTES = 1_000_000;
/** Deflate expands at most about a thousandfold, so a small bite bounds the work done past the limit. */
const BITE_BYTES = 512;

/** Text that most documents hold, which keeps links short enough for a QR code. Frozen: old links depend on it. */
const DICTIONARY = strToU8(
  '"step":{"question":"explanation":"hideResult":true,"overlays":[{"points":[["simulation":{"seed":"map":{"choose":{' +
    '"export":{"size":"column","textPoints":"greyscale":true"controls":{"shown":["locked":["view":"table","focus":' +
    '"hidden":true,"relative":true,"baseline":"current":"caption":"name":"accessPoint":"topology":"relay","rateMbps":' +
    '"wifi""kilavi""ccmp-split""chains":"rc5-cmac""ds80c323""arm9""fpga""asic""host-i7""wpan-enc-mic-128""queue":' +
    '"traffic.payloadBytes""suite.keys""sender.cores""scale":"log","scale":"linear",{"hardware":"atmega644"},' +
    '{"format":1,"model":1,"title":"Slow sensors and a busy coordinator","scenes":[{"scenario":{"version":1,' +
    '"sender":{"clockMhz":1},"receiver":{"clockMhz":1},"network":{"kind":"wpan","nodes":14},"traffic":{' +
    '"payloadBytes":90,"packetsPerSecond":5}},"designs":[{"style":0,"overrides":{"suite":{"id":"none"}}},{"style":1,' +
    '"overrides":{"suite":{"id":"mkp-dmac","keys":1}}},{"style":2,"overrides":{"suite":{"id":"mkp-dmac","keys":2},' +
    '"sender":{"cores":2},"receiver":{"cores":2}}}],"selected":2,"linkEnds":true,"x":{"parameter":' +
    '"traffic.packetsPerSecond","min":0.5,"max":20},"figures":[{"metric":"energy"},{"metric":"latency"},' +
    '{"metric":"throughput"},{"metric":"delivery"}]}]}',
);

const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it.";
const TOO_LARGE = "This link holds more than Airtoll opens: the limit is 1 MB, in 200,000 characters.";

/** Throws if the document is too large for a link. */
export function encodeLink(document: unknown): string {
  const json = strToU8(JSON.stringify(document));
  const packed = deflateSync(json, { level: 9, mem: 4, dictionary: DICTIONARY });
  const data = btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const code = `${LINK_VERSION}.${data}.${checksum(data)}`;
  if (json.length > MAX_DOCUMENT_BYTES || code.length > MAX_LINK_CHARACTERS) {
    throw new Error("This document is too large for a link. Save it as a file instead.");
  }
  return code;
}

/** The JSON text in a whole link, its fragment or its bare code. Throws an error that can be shown as it is. */
export function decodeLink(link: string): string {
  if (link.length > MAX_LINK_CHARACTERS + 2000) throw new Error(TOO_LARGE);
  // Mail wraps long lines, and a redirector may have escaped the whole address.
  const plain = link.replace(/\s|%20|%0[AD]/gi, "").replace(/%(23|2F|3F|3D)/gi, decodeURIComponent);
  const code = plain.includes("#")
    ? parseAddress(plain.slice(plain.lastIndexOf("#", plain.search(/[#?]d=/))))?.code
    : plain;
  const [, version, rest = ""] = /^(\d{1,3})\.(.*)$/.exec(code ?? "") ?? [];
  if (Number(version) > LINK_VERSION) throw new Error("This link was made by a newer version of Airtoll.");
  // Whatever follows the checksum came from a sentence or a tracker.
  const [, data, check] = /^([\w-]+)\.([0-9a-f]{8})/.exec(rest) ?? [];
  if (version !== `${LINK_VERSION}` || !data || check !== checksum(data)) throw new Error(DAMAGED);
  return unpack(data);
}

function unpack(data: string): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    const inflater = new Inflate({ dictionary: DICTIONARY }, (bytes, last) => {
      size += bytes.length;
      text += decoder.decode(bytes, { stream: !last });
    });
    for (let start = 0; start < packed.length && size <= MAX_DOCUMENT_BYTES; start += BITE_BYTES) {
      inflater.push(packed.subarray(start, start + BITE_BYTES), start + BITE_BYTES >= packed.length);
    }
  } catch {
    throw new Error(DAMAGED);
  }
  if (size > MAX_DOCUMENT_BYTES) throw new Error(TOO_LARGE);
  return text;
}

/** 32-bit FNV-1a. It catches accidents, and claims nothing against a forger. */
export function checksum(data: string): string {
  const hash = strToU8(data).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
