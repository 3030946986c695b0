import { displayUnit } from "../../chart";
import { type AnswerKey, type Ask, type Scene, useCall } from "../../core/engine";
import { describeSolution, isKeyed } from "../../core/lab/marking";
import { unitOf } from "../../core/lab/typedAnswer";
import { LIMITS, useCatalog, useStore } from "../../scene/state";
import { OUTCOME_NAMES } from "../../scene/views/attack/Verdict";
import { Button, Notice, NumberField, Select, TextField } from "../../ui";
import { choicesIn, placeAfterEdit, RightChoice } from "./choices";

const VERDICTS = Object.values(OUTCOME_NAMES);

/** So that typing the question solves nothing anew. */
const withoutWords = (scene: Scene, ask: Ask): Scene => ({
  ...scene,
  ask: { ...ask, question: "", key: { ...ask.key, explanation: "" } },
});

/** What makes an answer right, and what that is with the author's own inputs. */
export function KeyEditor({ scene, ask, edit }: { scene: Scene; ask: Ask; edit(fields: Partial<Ask>): void }) {
  const { settle } = useStore();
  const { metrics, bottlenecks } = useCatalog();
  const { formula = "", choice, tolerance } = ask.key ?? {};
  const editKey = (fields: AnswerKey, also?: Partial<Ask>) => edit({ key: { ...ask.key, ...fields }, ...also });
  const { value: solution, problem } = useCall("solveQuestion", isKeyed(ask) ? { scene } : undefined);
  const outOfRange = useCall(
    "checkRanges",
    solution && ask.vary?.length ? withoutWords(scene, ask) : undefined,
  ).problem;
  const designs = useCall("readScene", scene).value?.designs ?? [];
  const [own, baseline] = [(scene.selected ?? 0) + 1, (scene.baseline ?? 0) + 1];
  const name = designs[own - 1]?.name;
  const names = designs.filter((_, at) => !scene.designs[at]?.hidden).map((design) => design.name);

  const ofNumbers = metrics.flatMap(({ id, label, unit }) => [
    {
      value: `${id} ${own}`,
      label,
      group: `Of ${name}`,
      also: { unit: displayUnit(unit, designs[own - 1]?.values[id] ?? 0).symbol },
    },
    ...(own === baseline
      ? []
      : [
          {
            value: `${id} ${own} vs ${id} ${baseline}`,
            label,
            group: "Its change over the baseline",
            also: { unit: "%" },
          },
        ]),
  ]);
  const stages = (bottlenecks as [string, string][]).map(([, words]) => words);
  const ofChoices = [
    { value: `bottleneck ${own}`, label: "Its bottleneck", group: `Of ${name}`, also: { choices: stages } },
    ...(scene.attack
      ? [
          {
            value: `verdict ${own}`,
            label: "The verdict on the last move",
            group: `Of ${name}`,
            also: { choices: VERDICTS },
          },
        ]
      : []),
    ...metrics.map(({ id, label, better }) => {
      const end = better === "lower" ? "lowest" : "highest";
      return {
        value: `${end} ${id}`,
        label: `${label}: the ${end}`,
        group: "Which design has",
        also: { choices: names },
      };
    }),
  ];
  const usual: { value: string; label: string; group: string; also: Partial<Ask> }[] =
    ask.kind === "number" ? ofNumbers : ofChoices;
  const isUsual = usual.some(({ value }) => value === formula);
  const wantedUnit = solution?.kind === "number" ? displayUnit(solution.unit, solution.value).symbol : undefined;
  const isOtherUnit = wantedUnit !== undefined && unitOf(wantedUnit).base !== unitOf(ask.unit ?? "").base;
  return (
    <>
      <Select
        label="The core computes"
        value={isUsual ? formula : ""}
        options={[
          {
            value: "",
            label: ask.kind === "number" || formula ? "The formula below" : "Nothing: I name the right choice",
          },
          ...usual,
        ]}
        onChange={(picked) =>
          editKey({ formula: picked, choice: undefined }, usual.find(({ value }) => value === picked)?.also)
        }
      />
      {(ask.kind === "number" || formula) && (
        <TextField
          code
          label="Formula"
          hint="Designs count from 1: latency 2, energy 2 / energy 1, or energy 2 vs energy 1."
          maxLength={LIMITS.nameCharacters}
          value={formula}
          onChange={(typed) => editKey({ formula: typed })}
          onBlur={settle}
        />
      )}
      {ask.kind === "number" && (
        <div className="step-move">
          <TextField
            label="Unit of a bare number"
            maxLength={LIMITS.nameCharacters}
            value={ask.unit ?? ""}
            onChange={(unit) => edit({ unit })}
            onBlur={settle}
          />
          <NumberField
            label="Tolerance"
            unit="%"
            min={0}
            max={100}
            value={100 * (tolerance ?? 0.02)}
            onChange={(percent) => editKey({ tolerance: percent / 100 })}
            onSettle={settle}
          />
        </div>
      )}
      {ask.kind === "choice" && (
        <TextField
          label="Choices"
          hint={`One on each line, and at most ${LIMITS.choices}.`}
          rows={3}
          value={ask.choices?.join("\n") ?? ""}
          onChange={(typed) => {
            const choices = choicesIn(typed, LIMITS.nameCharacters);
            editKey({ choice: placeAfterEdit(choice, ask.choices, choices) }, { choices });
          }}
          onBlur={settle}
        />
      )}
      {ask.kind === "choice" && !formula && (
        <RightChoice
          label="The right choice"
          choices={ask.choices}
          right={choice}
          onChange={(right) => editKey({ choice: right })}
        />
      )}
      {!isKeyed(ask) && <Notice tone="warning">This question has no right answer yet.</Notice>}
      {isKeyed(ask) && problem && <Notice tone="warning">{problem.message}</Notice>}
      {isKeyed(ask) && !problem && solution && (
        <p role="status">
          With the inputs on show, the right answer is <strong>{describeSolution(solution)}</strong>.
        </p>
      )}
      {isKeyed(ask) && !problem && Boolean(ask.vary?.length) && outOfRange && (
        <Notice tone="warning">{outOfRange.message}</Notice>
      )}
      {isKeyed(ask) && !problem && isOtherUnit && (
        <Notice tone="warning">
          The unit does not suit this formula.{" "}
          <Button variant="link" onClick={() => edit({ unit: wantedUnit })}>
            Use {wantedUnit || "none"}
          </Button>
        </Notice>
      )}
    </>
  );
}
