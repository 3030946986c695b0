const MOST_NESTING = 32;
/** A string, with the colon that makes it a name; or a bracket. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;
/** A string, to be passed over; or what people write that JSON forbids, and for which browsers give no place. */
const NOT_JSON = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/[/*]|,\s*[}\]]|NaN|Infinity/g;

/** Throws an error whose message can be shown as it is. */
export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Error("This is empty, where JSON was expected.");
  const lineAt = (position: number) => `line ${text.slice(0, position).split("\n").length}`;
  try {
    JSON.parse(text);
  } catch (error) {
    const habit = [...text.matchAll(NOT_JSON)].find(([found]) => found[0] !== '"');
    if (habit)
      throw new Error(`This is not valid JSON: it allows no comments, last commas or NaN. See ${lineAt(habit.index)}.`);
    const cause = (error as Error).message.replace(/position (\d+).*/, (_, position) => lineAt(Number(position)));
    throw new Error(`This is not valid JSON: ${cause.replace(/\s+/g, " ")}.`);
  }
  // `JSON.parse` would keep the last of two values without a word.
  const open: Set<string>[] = [];
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(TOKEN)) {
    if (!name) {
      if (!"{[".includes(token)) open.pop();
      else if (open.push(new Set()) > MOST_NESTING)
        throw new Error(`This JSON is nested more than ${MOST_NESTING} levels deep.`);
    } else if (colon) {
      if (open.at(-1)?.has(name)) throw new Error(`${name.slice(0, 80)} is given twice, at ${lineAt(index)}.`);
      open.at(-1)?.add(name);
    }
  }
  return JSON.parse(text, spellOutNonFinite);
}

/** On its way to the core such a number would become `null`, which may mean "left out". As text it is refused. */
export function spellOutNonFinite(_name: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;
}
