// Imports follow the layers of docs/architecture.md. Cargo holds the crates to theirs.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";

/** The folders of web/, from the bottom up. A folder may import only from those before it. */
const LAYERS = ["chart", "ui", "core", "content", "scene", "dialogs", "pages", "entries"];

function sources(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name) && !/generated|\.test[.-]/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), "utf8") }));
}

const imports = sources("web", /\.tsx?$/).flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from|import)[ (]"(\.[^"]*)"/g)].map(([, target]) => ({
    path,
    from: path.split(sep).slice(1),
    to: relative("web", join(dirname(path), target)).split(sep),
  })),
);
const named = (breaks) => imports.filter(breaks).map(({ path, to }) => `${path} → ${to.join("/")}`);

it("gives every folder a layer", () => {
  expect(readdirSync("web").sort()).toEqual(LAYERS.toSorted());
});

it("imports only from lower layers", () => {
  expect(named(({ from, to }) => LAYERS.indexOf(to[0]) > LAYERS.indexOf(from[0]))).toEqual([]);
});

it.each(["pages", "entries"])("keeps the %s apart", (layer) => {
  expect(named(({ from, to }) => from[0] === layer && to[0] === layer && from[1] !== to[1])).toEqual([]);
});

it("keeps markup out of core/", () => {
  expect(sources("web/core", /\.(tsx|css)$/).map(({ path }) => path)).toEqual([]);
});

it("lets only the engine touch the WASM", () => {
  const isGlue = (to) => to[1] === "engine" && to[2] === "generated" && to[3] !== "types";
  expect(named(({ from, to }) => from[1] !== "engine" && isGlue(to))).toEqual([]);
});

it("leaves the networks' ids to the catalog", () => {
  const ids = sources("wasm/model/src/networks", /\.rs$/).flatMap(
    ({ text }) => /Network \{\s+id: (".*")/.exec(text)?.[1] ?? [],
  );
  expect(ids.length).toBeGreaterThan(2);
  const code = sources("web", /\.tsx?$/).filter(({ path }) => !/content|link\.ts$/.test(path));
  expect(code.filter(({ text }) => ids.some((id) => text.includes(id))).map(({ path }) => path)).toEqual([]);
});

it.each([
  ["analytic", "simulate"],
  ["simulate", "analytic"],
])("keeps %s from using %s", (one, other) => {
  const files = sources(`wasm/network/src/${one}`, /\.rs$/);
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter(({ text }) => new RegExp(`\\b${other}::|::${other}\\b`).test(text))).toEqual([]);
});
