// biome-ignore-all lint/suspicious/noArrayIndexKey: the pieces of a sentence have no identity but their place

import { explanationOf } from "../../core/document/step";
import { type Scene, type TextPiece, useCall } from "../../core/engine";
import { Explained, Notice } from "../../ui";
import { PageLink, presenting } from "../state";
import { findLinks, wordsOf } from "./wording";
import "./explanation.css";

/** The explanation of a saved scene's step, with the core's numbers in it. */
export function Explanation({ scene }: { scene: Scene }) {
  const { value: pieces, problem } = useCall("explainStep", explanationOf(scene));
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!pieces) return <p className="note">Working out the numbers…</p>;
  const reasons = new Set(pieces.flatMap((piece) => (piece.kind === "unfilled" ? [piece.reason] : [])));
  return (
    <>
      <p className="explanation">
        {pieces.map((piece, index) => (
          <Piece key={index} piece={piece} />
        ))}
      </p>
      {reasons.size > 0 && <Notice tone="warning">A number is missing. {[...reasons].join(" ")}</Notice>}
    </>
  );
}

function Piece({ piece }: { piece: TextPiece }) {
  if (piece.kind === "unfilled") return <code>{wordsOf(piece)}</code>;
  if (piece.kind !== "words") return <data value={piece.value}>{wordsOf(piece)}</data>;
  return findLinks(piece.text).map(({ text, link }, index) =>
    link ? (
      <PageLink key={index} page={link.page} sub={link.sub} onClick={() => presenting.set(false)}>
        {text}
      </PageLink>
    ) : (
      <Explained key={index}>{text}</Explained>
    ),
  );
}
