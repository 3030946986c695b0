import { formatQuantity, formatSetting } from "../../chart/format";
import { type Address, parseAddress } from "../../core/document/address";
import type { TextPiece } from "../../core/engine";

export function wordsOf(piece: TextPiece): string {
  switch (piece.kind) {
    case "words":
      return piece.text;
    case "quantity":
      return formatQuantity(piece.value, piece.unit);
    case "setting":
      return formatSetting(piece.value, piece.unit);
    case "change":
      return `${formatQuantity(Math.abs(piece.value), "ratio")} ${piece.value < 0 ? "less" : "more"}`;
    case "unfilled":
      return `{${piece.text}}`;
  }
}

export interface Stretch {
  text: string;
  link?: Address;
}

const LINK = /(\[[^[\]]+\]\(#[^()\s]*\))/;

/** Finds each `[label](#/page/place)`. A document can link only to Airtoll's own pages; anything else stays text. */
export function findLinks(text: string): Stretch[] {
  return text.split(LINK).map((stretch, index) => {
    const [label = "", hash = ""] = stretch.slice(1, -1).split("](");
    const link = index % 2 === 1 ? parseAddress(hash) : undefined;
    return link ? { text: label, link } : { text: stretch };
  });
}
