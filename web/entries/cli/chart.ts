import { basename, extname } from "node:path";
import { openLink, openText } from "../../core/document/open";
import {
  type AirtollDocument,
  CoreError,
  type ExportSettings,
  engine,
  type Opened,
  type Scene,
  toProblem,
} from "../../core/engine";
import { DIALECTS } from "../../core/export/csv";
import { characterWarnings, FORMATS } from "../../core/export/formats";
import { bibliographyOf, sheetOf } from "../../core/export/prepare";
import { SIZES, SMALLEST_TEXT, usualSettings } from "../../core/export/sizes";
import { pickFigure, pickScene } from "../../core/figure/picking";
import { shownCharts } from "../../core/figure/shownCharts";
import type { Setting } from "../../core/overlay/measurements";
import { readOverlays } from "../../core/overlay/readOverlays";
import { tableText } from "../../core/overlay/workbook";
import { asOption, type Command, type Invocation } from "./command";
import { readBytes, readText } from "./input";
import { checkOutput, warn, writeOutput } from "./output";

type Options = Invocation["options"];

/** A whole link, its fragment, or its bare code. */
const LINK = /^(https?:|file:|[^{]*(#|%23).*d(=|%3D)|\d+\.[\w-]+\.[0-9a-f]{8}\W*$)/;

async function open(source: string): Promise<Opened> {
  const text = LINK.test(source) ? source : await readText(source);
  return LINK.test(text) ? openLink(text.trim()) : openText(text);
}

function oneOf<Key extends string>(what: string, given: unknown, table: Record<Key, unknown>): Key {
  if (Object.hasOwn(table, `${given}`)) return given as Key;
  throw new Error(`${what} must be one of ${Object.keys(table).join(", ")}; "${given}" is not.`);
}

async function sceneOf(document: AirtollDocument, options: Options): Promise<Scene> {
  const { scene: place, figure } = options as Record<string, string | undefined>;
  const scene = pickScene(document, place);
  if (figure === undefined) return scene;
  if (figure === "all") return { ...scene, view: "plots", focus: undefined };
  return pickFigure(scene, await engine.call("catalog", null), figure);
}

/** What the options leave open follows the scene's last export. */
function settingsOf(scene: Scene, options: Options): ExportSettings {
  const saved = scene.export ?? usualSettings();
  const size = oneOf("--size", options.size ?? saved.size, SIZES);
  const settings = size === saved.size ? saved : usualSettings(size);
  if (options.greyscale && options.colour) throw new Error("Give --greyscale or --colour, not both.");
  const greyscale = Boolean(options.greyscale || (saved.greyscale && !options.colour));
  if (options["text-size"] === undefined) return { ...settings, greyscale };
  const textPoints = Number(`${options["text-size"]}`.replace(",", ".").replace(/\s*pt$/, ""));
  const { largestText } = SIZES[size];
  if (textPoints >= SMALLEST_TEXT && textPoints <= largestText) return { size, textPoints, greyscale };
  throw new Error(`--text-size must be from ${SMALLEST_TEXT} to ${largestText} points at the size "${size}".`);
}

async function readOverlayFile(path: string, setting: Setting) {
  const bytes = await readBytes(path);
  try {
    return readOverlays(await tableText(bytes), setting);
  } catch (error) {
    throw new CoreError({ field: `--overlay ${path}`, message: toProblem(error).message });
  }
}

async function withOverlays(scene: Scene, paths: readonly string[]): Promise<Scene> {
  const catalog = await engine.call("catalog", null);
  const overlays = [...(scene.overlays ?? [])];
  for (const path of paths) {
    // A lone file goes unnamed, so that the same data gives the same picture whatever its file is called.
    const name = paths.length > 1 ? basename(path) : undefined;
    const read = await readOverlayFile(path, { catalog, scene: { ...scene, overlays }, name });
    read.notes.forEach(warn);
    overlays.push(...read.overlays);
  }
  return { ...scene, overlays };
}

export const chartCommand: Command = {
  usage: "chart FILE|LINK -o OUT",
  summary: "Draw a document, a link or a scenario as .svg, .png, .pdf, .tex or .csv",
  details: `A bare scenario gives the four plots against packet rate. Size, text size and greyscale
follow the scene's last export unless they are given here.

Options:
  -o, --output OUT      The file to write; its extension picks the format
  --format FORMAT       svg, png, pdf, tex or csv, for -o - (standard output)
  --scene N             Which scene of a document, counting from 1
  --figure N|METRIC     One plot, by its place or its metric; "all" for every plot
  --size SIZE           column (88 mm), full (180 mm) or slide (16:9)
  --text-size POINTS    The size of the smallest text
  --greyscale, --colour
  --csv DIALECT         plain, excel (semicolons, decimal commas) or excel-point
  --overlay DATA.csv    Adds your own points, also from .xlsx; columns are matched to the axes' labels

Examples:
  airtoll chart scenario.json -o plots.svg
  airtoll chart lecture.json --scene 2 --figure latency --size column --greyscale -o latency.pdf
  airtoll chart scenario.json --overlay bench.csv -o compared.png`,
  operands: 1,
  options: {
    output: { type: "string", short: "o" },
    format: { type: "string" },
    scene: { type: "string" },
    figure: { type: "string" },
    size: { type: "string" },
    "text-size": { type: "string" },
    greyscale: { type: "boolean" },
    colour: { type: "boolean" },
    csv: { type: "string" },
    overlay: { type: "string", multiple: true },
  },
  async run({ operands: [source = ""], options }) {
    const { output } = options;
    if (typeof output !== "string") throw new Error("Say where the chart goes, such as -o chart.svg.");
    const extension = options.format ?? (output === "-" ? "svg" : extname(output).slice(1).toLowerCase());
    const format = oneOf(options.format ? "--format" : "The output's extension", extension, FORMATS);
    const dialect = oneOf("--csv", options.csv ?? "plain", DIALECTS);

    const overlays = (options.overlay ?? []) as string[];
    await checkOutput(output, [source, ...overlays]);
    const { document, notices } = await open(source);
    notices.forEach(warn);
    const chosen = await sceneOf(document, options).catch(asOption(options));
    const settings = settingsOf(chosen, options);
    const scene = await withOverlays(chosen, overlays);
    const charts = await shownCharts(scene);

    const sheet = sheetOf(charts, settings, await bibliographyOf(charts));
    for (const { message, quiet } of sheet.cautions ?? []) if (!quiet) warn(message);
    characterWarnings(sheet, [format]).forEach(warn);
    await writeOutput(output, await FORMATS[format].write(sheet, dialect));
  },
};
