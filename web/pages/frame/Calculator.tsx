import { useState } from "react";
import { type Algorithm, type Calculation, type CalculationParams, useCall } from "../../core/engine";
import { CopyButton, Notice, NumberField, Panel, Select, TextField } from "../../ui";
import { type ByteField, FORMS, PARAM_LABELS } from "./algorithms";

const OPTIONS = Object.entries(FORMS).map(([value, { name }]) => ({ value: value as Algorithm, label: name }));

function exampleFor(algorithm: Algorithm): Calculation {
  const { bytes, params } = FORMS[algorithm];
  const examples = Object.entries(bytes).map(([field, [, example]]) => [field, example]);
  return { algorithm, params, ...Object.fromEntries(examples) };
}

export function Calculator() {
  const [algorithm, setAlgorithm] = useState<Algorithm>("aes-ccm-star");
  // Each primitive keeps what was typed for it.
  const [typed, setTyped] = useState<Partial<Record<Algorithm, Calculation>>>({});
  const calculation = typed[algorithm] ?? exampleFor(algorithm);
  const edit = (change: Partial<Calculation>) => setTyped({ ...typed, [algorithm]: { ...calculation, ...change } });
  const { value: result = "", problem } = useCall("calculate", calculation);
  const problemWith = (field: string) => (problem?.field === field ? problem.message : undefined);
  const form = FORMS[algorithm];

  return (
    <Panel
      title="Calculator"
      lede="One primitive at a time, to check an exercise or a test vector. All bytes are in hex."
    >
      <div className="calculator">
        <div className="calculator-choices">
          <Select label="Primitive" value={algorithm} options={OPTIONS} onChange={setAlgorithm} />
          {(Object.keys(form.params ?? {}) as (keyof CalculationParams)[]).map((param) => (
            <NumberField
              key={`${algorithm} ${param}`}
              label={PARAM_LABELS[param]}
              integer
              min={0}
              max={2 ** 32 - 1}
              value={calculation.params?.[param] ?? undefined}
              problem={problemWith(`params.${param}`)}
              onChange={(value) => edit({ params: { ...calculation.params, [param]: value } })}
            />
          ))}
        </div>
        {Object.entries(form.bytes).map(([field, [label]]) => (
          <TextField
            key={field}
            label={label}
            code
            value={calculation[field as ByteField] ?? ""}
            problem={problemWith(field)}
            onChange={(text) => edit({ [field]: text })}
          />
        ))}
      </div>
      {problem?.field === "" && <Notice tone="error">{problem.message}</Notice>}
      <div className="calculator-result">
        <div>
          <p className="note">{form.gives}</p>
          <output aria-label="Result">
            {problem ? "No result until the input is mended." : <code className="hex">{result}</code>}
          </output>
        </div>
        <CopyButton text={result} disabled={Boolean(problem)}>
          Copy the result
        </CopyButton>
      </div>
    </Panel>
  );
}
