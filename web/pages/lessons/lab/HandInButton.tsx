import { useState } from "react";
import { type Ask, toProblem } from "../../../core/engine";
import { fileStem } from "../../../core/export/citing";
import type { Answer } from "../../../core/lab/answers";
import { handIn } from "../../../core/lab/handIn";
import { notify, publicAddress, useStore } from "../../../scene/state";
import { Button, download } from "../../../ui";

interface Props {
  student: string;
  answers: readonly Answer[];
  asks: readonly Ask[];
}

export function HandInButton({ student, answers, asks }: Props) {
  const store = useStore();
  const [isBusy, setBusy] = useState(false);
  const isAnswered = ({ id, kind }: Ask) =>
    answers.some((answer) => answer.id === id && (kind === "design" ? answer.scene : answer.text.trim()));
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
      {isBusy ? "Drawing your figures…" : `Download my answers (${asks.filter(isAnswered).length} of ${asks.length})`}
    </Button>
  );
}
