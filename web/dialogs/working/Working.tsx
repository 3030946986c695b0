import { formatChange } from "../../chart";
import { type Derivation, type Given, type Metric, useCall, type WorkingStep } from "../../core/engine";
import { Influences } from "../../scene/panels/certainty/Influences";
import { useWriter } from "../../scene/results/useWriter";
import { closeDialog, navigate, useCatalog, useReading } from "../../scene/state";
import { Button, CopyButton, Notice } from "../../ui";
import { OriginBadge, Provenance } from "../hardware/Provenance";
import { References } from "./References";
import { workingAsText } from "./text";
import "./working.css";

/** How one read-out comes about: every step with its numbers, then every constant with its origin. */
export function Working({ metric, design }: { metric: Metric; design: number }) {
  const info = useCatalog().metrics.find(({ id }) => id === metric);
  const { value: all, request: scene } = useReading();
  const [reading, baseline] = [all?.designs[design], all?.designs[scene?.baseline ?? 0]];
  const { value: working, problem } = useCall("working", reading && { scenario: reading.scenario, metric });
  const writer = useWriter();
  if (!info || !reading) return <Notice>This design is no longer in the scene.</Notice>;

  const write = writer(info);
  const result = write(reading.values[metric]);
  const change = reading.overBaseline[metric];
  const weakest = reading.origins.find(([id]) => id === metric)?.[1];
  return (
    <div className="stack working">
      <div>
        <h3 className="working-result">
          {info.label} <strong>{result}</strong>
        </h3>
        {scene?.relative && baseline && baseline !== reading && change !== null && (
          <p>
            That is <strong>{formatChange(100 * change)}</strong> over {baseline.name}: {result} ÷{" "}
            {write(baseline.values[metric])} − 1.
          </p>
        )}
        <p>{reading.summary}</p>
        <p className="note">{info.help}</p>
        {weakest && (
          <p className="note">
            The weakest constant in it is <OriginBadge origin={weakest} />
          </p>
        )}
      </div>
      {!problem && (
        <section>
          <h4>What moves it most</h4>
          <Influences metric={info} design={design} />
        </section>
      )}
      {problem && <Notice tone="error">{problem.message}</Notice>}
      {!problem && !working && <p className="note">Working it out…</p>}
      {!problem && working && <Body working={working} heading={`${info.label} of ${reading.name}: ${result}`} />}
    </div>
  );
}

function Body({ working, heading }: { working: Derivation; heading: string }) {
  const constants = working.given.filter(({ origin }) => origin);
  const settings = working.given.filter(({ origin }) => !origin);
  const cited = constants.flatMap(({ source, origin }) => (source && origin !== "yours" ? [source.id] : []));
  return (
    <>
      {working.steps.length > 0 && <Steps steps={working.steps} />}
      <GivenTable title="Constants" rows={constants} />
      <GivenTable title="Settings and counts" rows={settings} />
      <References ids={[...new Set(cited)]} />
      <div className="row">
        <CopyButton text={workingAsText(heading, working)}>Copy as text</CopyButton>
      </div>
    </>
  );
}

function Steps({ steps }: { steps: WorkingStep[] }) {
  const showModels = () => {
    closeDialog();
    navigate("models");
  };
  const solver = steps.find(({ solved }) => solved);
  return (
    <section>
      <h4>Step by step</h4>
      <ol className="working-steps">
        {steps.map((step) => (
          <li key={`${step.name} ${step.value}`}>
            <span className="working-name">{step.name}</span>
            <data value={step.value}>{step.result}</data>
            {step.solved && <span className="working-formula">from the network model</span>}
            {!step.solved && step.formula !== step.numbers && <span className="working-formula">= {step.formula}</span>}
            {!step.solved && step.numbers !== step.result && <span className="working-numbers">= {step.numbers}</span>}
          </li>
        ))}
      </ol>
      {solver && (
        <p className="note">
          The network model solves for queues and collisions together, given the traffic and the crypto times above.{" "}
          <Button variant="link" onClick={showModels}>
            See its equations
          </Button>
        </p>
      )}
    </section>
  );
}

function GivenTable({ title, rows }: { title: string; rows: Given[] }) {
  if (rows.length === 0) return null;
  return (
    <section>
      <h4>{title}</h4>
      <table className="table working-given">
        <tbody>
          {rows.map((given) => (
            <tr key={`${given.owner} ${given.name} ${given.shown}`}>
              <th scope="row">
                {given.name} {given.owner && <span className="note">· {given.owner}</span>}
                {given.origin && (
                  <div>
                    <Provenance {...given} />
                  </div>
                )}
              </th>
              <td className="number">{given.shown}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
