import type { FrameCapture } from "../engine";

const forWindows = (word: string) => `"${word.replaceAll('"', '\\"')}"`;

/** PowerShell passes on what follows `--%` as it stands. */
export const SHELLS = {
  posix: { label: "Linux or macOS", start: "tshark", quote: (word: string) => `'${word.replaceAll("'", "'\\''")}'` },
  powershell: { label: "PowerShell", start: "tshark --%", quote: forWindows },
  cmd: { label: "Command Prompt", start: "tshark", quote: forWindows },
};

export type Shell = keyof typeof SHELLS;

/** The command that judges a capture saved as `file`. */
export function tsharkCommand(file: string, capture: FrameCapture, shell: Shell = "posix"): string {
  const { start, quote } = SHELLS[shell];
  const words = ["-n", "-r", file, ...capture.tsharkArguments];
  return [start, ...words.map((word) => (/^[\w./:-]+$/.test(word) ? word : quote(word)))].join(" ");
}
