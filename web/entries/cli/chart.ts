import { basename, resolve } from "node:path";
import {
  type AirtollDocument,
  type BibliographyEntry,
  CoreError,
  engine,
  type Scene,
  toProblem,
} from "../../core/engine";
import { bibtexOf, caption, latexFigure } from "../../core/export/citing";
import { DIALECTS } from "../../core/export/csv";
import { characterWarnings, FORMATS } from "../../core/export/formats";
import { bibliographyOf, sheetOf } from "../../core/export/prepare";
import type { Sheet } from "../../core/export/sheet";
import { pickFigure, pickScene } from "../../core/figure/picking";
import { shownCharts } from "../../core/figure/shownCharts";
import type { Answers, Setting } from "../../core/overlay/measurements";
import { readOverlays } from "../../core/overlay/readOverlays";
import { SUMMARIES } from "../../core/overlay/repeats";
import { tableText } from "../../core/overlay/workbook";
import { asOption, type Command, extensionOf, formatOf, type Invocation, oneOf } from "./command";
import { readBytes } from "./input";
import { settingsOf } from "./layout";
import { checkOutput, warn, writeOutput } from "./output";
import { documentIn, readSource } from "./source";

type Options = Invocation["options"];

/** The texts that go with a figure, by the extension of the file that is asked for. */
const CAPTIONS = {
  txt: (sheet) => `${caption(sheet)}\n`,
  tex: (sheet, figure) => latexFigure(sheet, undefined, figure === "-" ? undefined : figure),
  bib: (_sheet, _figure, sources) => bibtexOf(sources),
} satisfies Record<string, (sheet: Sheet, figure: string, sources: readonly BibliographyEntry[]) => string>;

async function sceneOf(document: AirtollDocument, options: Options): Promise<Scene> {
  const { scene: place, figure } = options as Record<string, string | undefined>;
  const scene = pickScene(document, place);
  if (figure === undefined) return scene;
  if (figure === "all") return { ...scene, view: "plots", focus: undefined };
  return pickFigure(scene, await engine.call("catalog", null), figure);
}

async function readOverlayFile(path: string, setting: Setting, answers: Answers) {
  const bytes = await readBytes(path);
  try {
    return readOverlays(await tableText(bytes), setting, answers);
  } catch (error) {
    throw new CoreError({ field: `--overlay ${path}`, message: toProblem(error).message });
  }
}

async function withOverlays(scene: Scene, paths: readonly string[], answers: Answers): Promise<Scene> {
  const catalog = await engine.call("catalog", null);
  const overlays = [...(scene.overlays ?? [])];
  for (const path of paths) {
    // A lone file goes unnamed, so that the same data gives the same picture whatever its file is called.
    const name = paths.length > 1 ? basename(path) : undefined;
    const read = await readOverlayFile(path, { catalog, scene: { ...scene, overlays }, name }, answers);
    read.notes.forEach(warn);
    overlays.push(...read.overlays);
  }
  return { ...scene, overlays };
}

export const chartCommand: Command = {
  usage: "chart FILE|LINK -o OUT",
  summary: "Draw a document, a link or a scenario as .svg, .png, .pdf, .tex or .csv",
  details: `A bare scenario gives the four plots against packet rate. The layout follows the scene's
last export unless it is given here.

Options:
  -o, --output OUT      The file to write; its extension picks the format
  --format FORMAT       svg, png, pdf, tex or csv, for -o - (standard output)
  --scene N             Which scene of a document, counting from 1
  --figure N|METRIC     One plot, by its place or its metric; "all" for every plot
  --size SIZE           column (88 mm), full (180 mm) or slide (16:9)
  --width WIDTH         Any from 40 to 500 mm: 84mm, 8.4cm, 3.3in or 240pt
  --text-size POINTS    The size of the smallest text
  --greyscale, --colour
  --bare, --captioned   The plot alone, with its caption printed; or with all its words
  --caption FILE        Writes the caption (.txt), a LaTeX figure (.tex) or the sources (.bib)
  --csv DIALECT         plain, excel (semicolons, decimal commas), excel-point, or exact (base units, full precision)
  --overlay DATA.csv    Adds your own points, also from .xlsx; columns are matched to the axes' labels
  --spread SPREAD       The error bars of its repeated rows: sd (the default), se, ci (95%), range or none

Examples:
  airtoll chart scenario.json -o plots.svg
  airtoll chart lecture.json --scene 2 --figure latency --size column --greyscale -o latency.pdf
  airtoll chart scenario.json --figure energy --bare --width 3.3in --caption figure.tex -o energy.pdf
  airtoll chart scenario.json --overlay bench.csv -o compared.png`,
  operands: 1,
  options: {
    output: { type: "string", short: "o" },
    format: { type: "string" },
    scene: { type: "string" },
    figure: { type: "string" },
    size: { type: "string" },
    width: { type: "string" },
    bare: { type: "boolean" },
    captioned: { type: "boolean" },
    caption: { type: "string", multiple: true },
    spread: { type: "string" },
    "text-size": { type: "string" },
    greyscale: { type: "boolean" },
    colour: { type: "boolean" },
    csv: { type: "string" },
    overlay: { type: "string", multiple: true },
  },
  async run({ operands: [source = ""], options }) {
    const { output } = options;
    if (typeof output !== "string") throw new Error("Say where the chart goes, such as -o chart.svg.");
    const format = formatOf(output, options, FORMATS, "svg");
    const dialect = oneOf("--csv", options.csv ?? "plain", DIALECTS);

    const overlays = (options.overlay ?? []) as string[];
    if (options.spread && overlays.length === 0) throw new Error("--spread goes with --overlay.");
    const spread = options.spread ? oneOf("--spread", options.spread, { ...SUMMARIES, none: {} }) : undefined;
    const captions = ((options.caption ?? []) as string[]).map((path) => {
      if (resolve(path) === resolve(output)) throw new Error("--caption and -o name the same file.");
      return {
        path,
        write: CAPTIONS[path === "-" ? "txt" : oneOf("--caption's extension", extensionOf(path), CAPTIONS)],
      };
    });
    for (const path of [output, ...captions.map(({ path }) => path)]) await checkOutput(path, [source, ...overlays]);

    const chosen = await sceneOf(await documentIn(await readSource(source)), options).catch(asOption(options));
    const settings = settingsOf(chosen, options);
    const charts = await shownCharts(await withOverlays(chosen, overlays, { spread }));
    const sources = await bibliographyOf(charts);
    const sheet = sheetOf(charts, settings, sources);
    for (const { message, quiet } of sheet.cautions ?? []) if (!quiet) warn(message);
    characterWarnings(sheet, [format]).forEach(warn);
    await writeOutput(output, await FORMATS[format].write(sheet, dialect));

    for (const { path, write } of captions) await writeOutput(path, write(sheet, output, sources));
    // A bare figure's conditions and cautions must reach its author somehow.
    if (settings.bare && format !== "csv" && captions.length === 0) {
      (output === "-" ? console.error : console.log)(caption(sheet));
    }
  },
};
