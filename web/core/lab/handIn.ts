/** Writes a student's answers, with the figure and the link of each step as they left it. */

import { oneScene } from "../document/scenes";
import { linkTo } from "../document/site";
import { type AirtollDocument, type Ask, engine, type Scene, toProblem } from "../engine";
import { bibliographyOf, sheetOf } from "../export/prepare";
import { altText, drawSheet } from "../export/sheet";
import { usualSettings } from "../export/sizes";
import { escapeXml as escaped, toSvg } from "../export/svg";
import { shownCharts } from "../figure/shownCharts";
import { dataElement } from "./answerFile";
import { type Answer, studentKey } from "./answers";
import { ownInputs } from "./asked";

const STYLE =
  "body{max-width:50rem;margin:2rem auto;padding:0 1rem;font:1rem/1.4 system-ui,sans-serif;color:#1c2530;background:#fff}" +
  "section{border-top:1px solid #ccc;break-inside:avoid}p{white-space:pre-line;overflow-wrap:anywhere}" +
  ".answer{padding:.5rem;background:#e9f0f8}svg{max-width:100%;height:auto}";

async function figureOf(scene: Scene): Promise<string> {
  if (scene.view === "attack") {
    const { moves } = await engine.call("playAttack", scene);
    return `<ol>${moves.map(({ title, outcome }) => `<li>${escaped(title)}: ${outcome ?? "not possible"}</li>`).join("")}</ol>`;
  }
  if (scene.view === "frame" || scene.view === "timeline") return "";
  const charts = await shownCharts(scene);
  const sheet = sheetOf(charts, { ...usualSettings(), size: "full" }, await bibliographyOf(charts));
  return toSvg(drawSheet(sheet), { title: sheet.title, description: altText(sheet) });
}

async function answerIn(variant: Scene, ask: Ask, answer: Answer | undefined): Promise<string> {
  if (ask.kind !== "design" || !answer?.scene) return answer?.text.trim() || "Not answered";
  const solution = await engine.call("solveQuestion", { scene: variant, submitted: answer.scene });
  return solution.kind === "design" ? solution.summary : "";
}

export interface Work {
  document: AirtollDocument;
  student: string;
  answers: readonly Answer[];
  /** Where the scenes' links lead. */
  site: string;
  saved: Date;
}

export async function handIn({ document, student, answers, site, saved }: Work): Promise<string> {
  const catalog = await engine.call("catalog", null);
  const variants = await engine.call("labVariants", { document, student: studentKey(student) });
  const title = document.title || "Lab";
  const sections: string[] = [];
  for (const variant of variants) {
    const { ask } = variant;
    if (!ask) continue;
    const answer = answers.find(({ id }) => id === ask.id);
    const scene = answer?.scene ?? variant;
    const inputs = ownInputs(variant, catalog);
    const figure = await figureOf(scene).catch((error) => `<p>No figure: ${escaped(toProblem(error).message)}</p>`);
    const lines = (text: string) => text.split("\n").map(escaped).join("\n");
    sections.push(`<section>
<h2>Question ${sections.length + 1}${variant.caption ? `: ${escaped(variant.caption)}` : ""}</h2>
<p>${lines(ask.question)}${inputs && ` (With ${escaped(inputs)}.)`}</p>
<p class="answer">${lines(await answerIn(variant, ask, answer))}${ask.kind === "number" && ask.unit && /[\d.]\s*$/.test(answer?.text ?? "") ? ` ${escaped(ask.unit)}` : ""}</p>
${figure}
<p><a href="${escaped(linkTo(oneScene(document, scene), site))}">Open this scene in Airtoll</a></p>
</section>`);
  }
  const data = { model: document.model, lab: document.lab?.id ?? "", title, student, saved: saved.toISOString() };
  // The data comes first, so that a file which is cut short may still be marked.
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
${dataElement({ ...data, answers: [...answers] })}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(`${student}: ${title}`)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p>The answers of <strong>${escaped(student)}</strong>, saved ${saved.toUTCString()}.</p>
${sections.join("\n")}
</main>
</body>
</html>
`;
}
