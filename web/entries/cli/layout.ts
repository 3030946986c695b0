/** A figure's layout, from the options of `airtoll chart`. */

import type { ExportSettings, Scene } from "../../core/engine";
import { paperOf, readWidth, resized, SIZES, SMALLEST_TEXT, usualSettings, withWidth } from "../../core/export/sizes";
import { type Invocation, oneOf } from "./command";

type Options = Invocation["options"];

/** A saved switch, unless one of its two options is given. */
function switched(saved: boolean | undefined, on: string, off: string, options: Options): boolean {
  if (options[on] && options[off]) throw new Error(`Give --${on} or --${off}, not both.`);
  return Boolean(options[on] || (saved && !options[off]));
}

function sized(saved: ExportSettings, options: Options): ExportSettings {
  const size = oneOf("--size", options.size ?? saved.size, SIZES);
  const isAsSaved = size === saved.size && !(options.size && saved.widthMm);
  const settings = isAsSaved ? saved : resized(saved, size);
  if (options.width === undefined) return settings;
  const read = readWidth(`${options.width}`);
  if (read.problem !== undefined) throw new Error(`--width "${options.width}": ${read.problem}`);
  return withWidth(settings, read.widthMm);
}

/** What the options leave open follows the scene's last export. */
export function settingsOf(scene: Scene, options: Options): ExportSettings {
  const saved = scene.export ?? usualSettings();
  const settings = {
    ...sized(saved, options),
    greyscale: switched(saved.greyscale, "greyscale", "colour", options),
    bare: switched(saved.bare, "bare", "captioned", options),
  };
  if (options["text-size"] === undefined) return settings;
  const textPoints = Number(`${options["text-size"]}`.replace(",", ".").replace(/\s*pt$/, ""));
  const { largestText } = paperOf(settings);
  if (textPoints >= SMALLEST_TEXT && textPoints <= largestText) return { ...settings, textPoints };
  const where = settings.widthMm ? `a width of ${settings.widthMm} mm` : `the size "${settings.size}"`;
  throw new Error(`--text-size must be from ${SMALLEST_TEXT} to ${largestText} points at ${where}.`);
}
