import type { DecimalMark } from "../../core/overlay/numbers";
import type { MeasurementProblem } from "../../core/overlay/problem";
import { Button, Notice } from "../../ui";

const MARKS: [DecimalMark, name: string][] = [
  [".", "decimal point"],
  [",", "decimal comma"],
];

/** A question where an answer would do, and otherwise what to mend in the file. */
export function ProblemNotice({ problem, onMark }: { problem: MeasurementProblem; onMark(mark: DecimalMark): void }) {
  const { question, prompt, message } = problem;
  if (!question) return <Notice tone="error">{message}</Notice>;
  if (question.about === "column") return <Notice tone="warning">{prompt} You can settle that below.</Notice>;
  return (
    <Notice tone="warning">
      <div className="stack">
        <p>{prompt} Which does the file use?</p>
        <div className="row">
          {MARKS.map(([mark, name]) => (
            <Button key={mark} onClick={() => onMark(mark)}>
              A {name}, so it is {question.readings[mark]}
            </Button>
          ))}
        </div>
      </div>
    </Notice>
  );
}
