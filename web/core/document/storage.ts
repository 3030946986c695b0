/** The browser's storage, which may be blocked or full at any moment. Losing it never stops the app. */

type Area = "sessionStorage" | "localStorage";

export function recall(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(`airtoll.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the text was kept. */
export function remember(area: Area, key: string, text: string): boolean {
  try {
    window[area].setItem(`airtoll.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** A list that `remember` kept as JSON. */
export function recallList<Item>(key: string): Item[] {
  try {
    return Array.from(JSON.parse(recall("localStorage", key) ?? "[]"));
  } catch {
    return [];
  }
}
