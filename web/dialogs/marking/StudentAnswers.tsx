import { type AirtollDocument, useCall } from "../../core/engine";
import { studentKey } from "../../core/lab/answers";
import { ownInputs } from "../../core/lab/asked";
import { type MarkedFile, marksOf } from "../../core/lab/marking";
import { useCatalog } from "../../scene/state";
import { Explanation } from "../../scene/step/Explanation";

/** Each question with one student's answer, and the author's explanation worked out on that student's inputs. */
export function StudentAnswers({ lab, row }: { lab: AirtollDocument; row: MarkedFile }) {
  const catalog = useCatalog();
  const variants = useCall("labVariants", { document: lab, student: studentKey(row.student) }).value ?? [];
  const asked = variants.flatMap((variant) => (variant.ask ? { variant, ask: variant.ask } : []));
  return (
    <ol className="marks-answers" aria-label={`The answers of ${row.student}`}>
      {asked.map(({ variant, ask }, at) => {
        const { mark, answer, remark } = row.questions[at] ?? {};
        const [inputs, explanation] = [ownInputs(variant, catalog), ask.key?.explanation];
        return (
          <li key={ask.id}>
            <p>
              {ask.question} {inputs && `(With ${inputs}.)`}
            </p>
            {answer?.trim() && <blockquote>{answer}</blockquote>}
            <p>
              <strong>{mark === undefined ? `Worth ${marksOf(ask)}.` : `${mark} of ${marksOf(ask)}.`}</strong> {remark}
            </p>
            {explanation && (
              <div className="note">
                <Explanation scene={{ ...variant, step: { question: "", explanation } }} />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
