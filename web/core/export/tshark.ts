import type { FrameCapture } from "../engine";

/** The command that judges a capture saved as `file`, quoted for a POSIX shell. */
export function tsharkCommand(file: string, capture: FrameCapture): string {
  return ["tshark", "-n", "-r", file, ...capture.tsharkArguments].map(quote).join(" ");
}

function quote(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
