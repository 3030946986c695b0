import { useState } from "react";
import { type Ask, toProblem } from "../../../core/engine";
import { fileStem } from "../../../core/export/citing";
import type { Answer } from "../../../core/lab/answers";
import { handIn } from "../../../core/lab/handIn";
import { readAnswer } from "../../../core/lab/typedAnswer";
import { notify, publicAddress, useStore } from "../../../scene/state";
import { Button, download } from "../../../ui";

interface Props {
  student: string;
  answers: readonly Answer[];
  asks: readonly Ask[];
}

function isAnswered({ id, kind, unit = "" }: Ask, answers: readonly Answer[]): boolean {
  const { text = "", scene } = answers.find((answer) => answer.id === id) ?? {};
  if (kind === "number") return readAnswer(text, unit).value !== undefined;
  return Boolean(kind === "design" ? scene : text.trim());
}

export function HandInButton({ student, answers, asks }: Props) {
  const store = useStore();
  const [isBusy, setBusy] = useState(false);
  async function save() {
    const { document } = store.get();
    const page = await handIn({ document, student, answers, site: publicAddress(), saved: new Date() });
    download(`${fileStem({ title: `${student} ${document.title ?? ""}` })}.html`, page, "text/html");
  }
  function onClick() {
    if (isBusy) return;
    setBusy(true);
    save()
      .catch((error) => notify(`${toProblem(error).message} Your answers are kept.`, "error"))
      .finally(() => setBusy(false));
  }
  return (
    <Button icon="download" aria-busy={isBusy} onClick={onClick}>
      {isBusy
        ? "Drawing your figures…"
        : `Download my answers (${asks.filter((ask) => isAnswered(ask, answers)).length} of ${asks.length})`}
    </Button>
  );
}
