import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./support/access";
import {
  button,
  cell,
  chooseFromMenu,
  field,
  openExplorer,
  pick,
  picker,
  plots,
  settled,
  type,
} from "./support/explorer";
import { download, openExport, preview } from "./support/publishing";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const hasLatex = ["pdflatex", "bibtex", "pdftotext"].every((program) => !spawnSync(program, ["-v"]).error);

async function copy(page: Page, name: string): Promise<string> {
  await page.getByRole("radio", { name }).check();
  await button(page, `Copy ${name}`).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

function compileReport(figure: string, bibtex: string): string {
  const cwd = test.info().outputPath();
  const body = `${figure}\\bibliographystyle{plain}\\bibliography{sources}`;
  writeFileSync(`${cwd}/sources.bib`, bibtex);
  writeFileSync(
    `${cwd}/report.tex`,
    `\\documentclass{article}\\usepackage{graphicx,hyperref}\\begin{document}\n${body}\\end{document}`,
  );
  const latex = () => execFileSync("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "report"], { cwd });
  latex();
  execFileSync("bibtex", ["report"], { cwd });
  latex();
  expect(`${latex()}`).not.toMatch(/undefined/);
  return `${execFileSync("pdftotext", ["report.pdf", "-"], { cwd })}`.replace(/\s+/g, " ");
}

test("a figure for a LaTeX report, and the same figure months later", async ({ page, context }) => {
  await openExplorer(page);
  await chooseFromMenu(page, "Start from…", "The hardware paper's four platforms");
  await expect(plots(page).nth(2)).toHaveAccessibleName("Energy per payload bit against payload");
  await openExport(page, 2);
  await picker(page, "Size").selectOption("column");
  await type(page, "Text size", "8");
  await page.getByRole("checkbox", { name: "Greyscale" }).check();
  await expect(preview(page)).toContainText(/Also estimated.*ASIC/);

  const pdf = await download(page, "PDF");
  const [figure, bibtex] = [await copy(page, "LaTeX figure"), await copy(page, "BibTeX")];
  expect(bibtex).toContain("{hamalainen,");
  expect(bibtex).not.toContain("{srinivasan,");
  if (hasLatex)
    expect(compileReport(figure, bibtex)).toMatch(/ASIC.*Figure 1: Energy per payload bit against payload.*estimate/);
  else test.info().annotations.push({ type: "skipped", description: "The report was not compiled: no pdflatex." });

  const later = await context.newPage();
  await later.goto(/http\S+$/.exec(await copy(page, "Caption"))?.[0] ?? "");
  await settled(later);
  await openExport(later);
  expect((await download(later, "PDF")).equals(pdf)).toBe(true);
  await later.keyboard.press("Escape");
  await type(later, "Nodes", "12");
  await openExport(later);
  await expect(preview(later)).toContainText("12 nodes");
  await expect(picker(later, "Size")).toHaveValue("column");
  await expect(field(later, "Text size")).toHaveValue("8");
  await expect(later.getByRole("checkbox", { name: "Greyscale" })).toBeChecked();
});

test("read-out, plot, preview, SVG and CSV agree to the digit", async ({ page }) => {
  await openExplorer(page);
  const latency = await cell(page, "latency").innerText();
  await expect(plots(page).nth(1).getByText(latency, { exact: true })).toBeVisible();
  await openExport(page, 1);
  const svg = `${await download(page, "SVG")}`;
  expect(svg).toContain(`>${latency}</text>`);
  expect(svg.match(/(?<= d=")[^"]+/g)).toEqual(
    await preview(page)
      .locator("path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d"))),
  );
  expect(`${await download(page, "CSV")}`).toMatch(new RegExp(`^5,.*,${Number.parseFloat(latency)},`, "m"));
  expect(`${await download(page, "Excel CSV (1,5)")}`).toMatch(/^\ufeffPacket rate \(packets\/s\);.*\r\n0,5;/);
});

test("PNG goes to a file and to the clipboard, with no request to anyone else", async ({ page, baseURL }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await openExplorer(page);
  expect(requested.filter((url) => /resvg|pdf|\.ttf/.test(url))).toEqual([]);
  await openExport(page);
  await picker(page, "Plot").selectOption("All plots");
  expect((await download(page, "PNG")).readUInt32BE(16)).toBe(Math.round((180 / 25.4) * 300));
  await button(page, "Copy picture").click();
  await expect(page.getByText("Copied the picture")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual(["image/png"]);
  expect(requested.filter((url) => !url.replace("blob:", "").startsWith(baseURL ?? ""))).toEqual([]);
});

test("the export dialog is accessible, and fits a phone", async ({ page }) => {
  await openExplorer(page);
  await openExport(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  expect(await page.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

test("a plot is one tab stop, whose arrows walk points and series, and it has a table", async ({ page }) => {
  await openExplorer(page);
  const figure = page.getByRole("figure").filter({ has: button(page, "Export: Latency") });
  const said = figure.locator("[aria-live]");
  await plots(page).nth(1).focus();
  await page.keyboard.press("ArrowUp");
  await expect(said).toContainText("Packet rate: 5 packets/s");
  await settled(page);
  await expect(said).toContainText(await cell(page, "latency", 1).innerText());
  await page.keyboard.press("End");
  await expect(said).toContainText(/^Packet rate: 20 packets\/s.* ms, Bottleneck/);
  await page.keyboard.press("Enter");
  await expect(field(page, "Packet rate")).toHaveValue("20");
  await settled(page);

  await button(page, "Fill the page: Latency").press("Enter");
  await page.getByRole("button", { name: /^Table: Latency/ }).press("Enter");
  await expect(figure.getByRole("row").last()).toContainText(await cell(page, "latency").innerText());
  await expectAccessible(page);
});

test("the cursor shows in every plot, and a click moves the current point", async ({ page }) => {
  await openExplorer(page);
  await pick(page, "Plot against", "network.nodes");
  const position = { x: 100, y: 100 };
  await plots(page).first().hover({ position });
  const nodes = /Nodes: (\d+)/.exec(await page.locator(".plot-readout").innerText())?.[1] ?? "";
  const echoed = await plots(page).last().locator("svg > g").last().locator("text").allTextContents();
  await plots(page).first().click({ position });
  await expect(field(page, "Nodes")).toHaveValue(nodes);
  await settled(page);
  expect(echoed).toContain(await cell(page, "delivery").innerText());
});
