import { useEffect, useState } from "react";
import { type Answer, keepAnswers, keptAnswers } from "../../../core/lab/answers";

/** One student's answers, kept at every change. Another tab's changes are taken in, and not written over. */
export function useAnswers(lab: string, student: string) {
  const [answers, setAnswers] = useState(() => keptAnswers(lab, student));
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    const follow = () => setAnswers(keptAnswers(lab, student));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [lab, student]);

  function answer(part: Partial<Answer> & Pick<Answer, "id">) {
    const before = isKept ? keptAnswers(lab, student) : answers;
    const own = { text: "", ...before.find(({ id }) => id === part.id), ...part };
    const all = [...before.filter(({ id }) => id !== part.id), own];
    setAnswers(all);
    setKept(keepAnswers(lab, student, all));
  }
  return { answers, answer, isKept };
}
