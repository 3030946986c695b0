/** A user's text as LaTeX that prints it and does nothing else. It is ASCII, and needs no package or font encoding. */

import { printable } from "../../../chart/draw/text";

/** Reads "a b c d" as a → b and c → d. */
function pairs(list: string): [string, string][] {
  return [...list.matchAll(/(\S+) (\S+)/g)].map(([, from = "", to = ""]) => [from, to]);
}

const commands = (list: string) => pairs(list).map(([from, name]): [string, string] => [from, `\\${name}{}`]);
const mathematics = (list: string) => pairs(list).map(([from, to]): [string, string] => [from, `\\ensuremath{${to}}`]);
const symbols = (list: string) => mathematics(list.replace(/(\S+) (\S+)/g, "$1 \\$2"));

const CHARACTERS = new Map([
  ...[..."#%&_"].map((special): [string, string] => [special, `\\${special}`]),
  // In braces, a bracket opens no option and a hyphen or quote joins no ligature.
  ...[..."[]`"].map((plain): [string, string] => [plain, `{${plain}}`]),
  ...pairs(`– -- — --- ‘ {\`} ’ ' “ \`\` ” '' " \\texttt{\\char34} \u00ad \\-`),
  ...commands(String.raw`\ textbackslash { textbraceleft } textbraceright ~ textasciitilde ^ textasciicircum
    < textless > textgreater | textbar … dots © copyright € texteuro
    ß ss æ ae Æ AE œ oe Œ OE ø o Ø O ł l Ł L ı i ¿ textquestiondown ¡ textexclamdown`),
  ...mathematics(
    "$ \\mathdollar £ \\mathsterling § \\mathsection ° ^\\circ − - ⁻ ^- ⁰ ^0 ¹ ^1 ² ^2 ³ ^3 ⁴ ^4 ⁵ ^5 ⁶ ^6 ⁷ ^7 ⁸ ^8 ⁹ ^9",
  ),
  ...symbols(`µ mu μ mu × times ± pm · cdot ≤ leq ≥ geq ≈ approx → rightarrow ∞ infty α alpha β beta γ gamma δ delta
    ε varepsilon η eta θ theta λ lambda π pi ρ rho σ sigma τ tau φ phi ω omega Δ Delta Σ Sigma Ω Omega`),
]);

const ACCENTS = new Map(
  pairs(
    "\u0300 ` \u0301 ' \u0302 ^ \u0303 ~ \u0304 = \u0306 u \u0307 . \u0308 \" \u030a r \u030b H \u030c v \u0323 d \u0327 c",
  ),
);

function escapeCharacter(character: string): string {
  const known = CHARACTERS.get(character);
  if (known || character <= "~") return known ?? character;
  if (/\s/.test(character)) return "~";
  const [letter = "", ...marks] = character.normalize("NFD");
  if (/[A-Za-z]/.test(letter) && marks.every((mark) => ACCENTS.has(mark))) {
    return marks.reduce((inner, mark) => `\\${ACCENTS.get(mark)}{${inner}}`, letter);
  }
  // pdflatex would stop at a character that it has no font for.
  return `{[}U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}{]}`;
}

export function escapeLatex(text: string): string {
  const characters = [...printable(text).normalize("NFC")];
  return characters
    .map((character, index) =>
      character === "-" && characters[index + 1] === "-" ? "-{}" : escapeCharacter(character),
    )
    .join("");
}
