// How long the built command takes to mark a class, from its start to the written CSV.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "d3-array";
import { judge, show } from "./printing.mjs";

const STUDENTS = 200;
const MOST_SECONDS = 10;

export async function benchMarking() {
  const folder = mkdtempSync(join(tmpdir(), "airtoll-marking-"));
  const sample = readFileSync("docs/examples/answers/s1001.html", "utf8");
  // Each name has inputs of its own, so every question is solved afresh.
  const files = range(STUDENTS).map((at) => {
    const file = join(folder, `${at}.html`);
    writeFileSync(file, sample.replaceAll("s1001", `student ${at}`));
    return file;
  });
  const start = performance.now();
  const csv = execFileSync(process.execPath, ["lib/airtoll.js", "mark", "docs/examples/lab.json", ...files, "-o", "-"]);
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  const marked = csv.toString().match(/,marked,/g)?.length ?? 0;
  const finding = `${marked} answer files marked in ${show(seconds)} s`;
  return judge(finding, marked === STUDENTS && seconds <= MOST_SECONDS, `${STUDENTS} in ${MOST_SECONDS} s`);
}
