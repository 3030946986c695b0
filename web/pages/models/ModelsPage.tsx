import { type ModelPage, useCall } from "../../core/engine";
import { navigate, useReading, useRoute } from "../../scene/state";
import { Explained, Notice, Panel, Segmented } from "../../ui";
import { AgainstNs3 } from "./AgainstNs3";
import { RealHardware } from "./RealHardware";
import { Trust } from "./Trust";
import "./models.css";

const HARDWARE = "hardware";

export function ModelsPage() {
  const { value: models, problem } = useCall("modelPages", null);
  return models ? <Models models={models} /> : problem && <Notice tone="error">{problem.message}</Notice>;
}

function Models({ models }: { models: readonly ModelPage[] }) {
  const { sub } = useRoute();
  const { value: reading } = useReading();
  const { value: report, problem } = useCall("accuracy", null);
  const named = (id: string | undefined) => models.find((model) => model.id === id);
  const model = named(sub) ?? named(reading?.network.model) ?? (models[0] as ModelPage);
  const options = [
    ...models.map(({ id, name }) => ({ value: id, label: name })),
    { value: HARDWARE, label: "Real hardware" },
  ];
  const againstNs3 = Object.entries(report?.againstNs3 ?? {}).filter(([id]) => id.startsWith(model.id));
  return (
    <div className="page models">
      <header className="stack">
        <h1>The models</h1>
        <p className="lede">
          Curves come from equations, which is why they can follow a slider, and are simulated only where those are
          rough. They give long-run averages for identical senders. Here is what each assumes, and how well it has held
          up.
        </p>
        <div className="row">
          <Segmented
            label="Model"
            value={sub === HARDWARE ? sub : model.id}
            options={options}
            onChange={(chosen) => navigate("models", chosen)}
          />
        </div>
      </header>
      {sub === HARDWARE ? (
        <RealHardware />
      ) : (
        <>
          <Description model={model} />
          {problem && <Notice tone="error">{problem.message}</Notice>}
          {againstNs3.length > 0 && <AgainstNs3 key={model.id} tables={againstNs3} />}
          {report && <Trust model={model} report={report} />}
        </>
      )}
    </div>
  );
}

function Description({ model }: { model: ModelPage }) {
  const items = (lines: readonly string[]) =>
    lines.map((line) => (
      <li key={line}>
        <Explained>{line}</Explained>
      </li>
    ));
  return (
    <Panel title={model.title} lede={<Explained>{model.summary}</Explained>}>
      <div className="models-columns">
        <div>
          <h3>How it works</h3>
          <ol className="models-list">{items(model.steps)}</ol>
        </div>
        <div>
          <h3>Scope and limits</h3>
          <ul className="models-list">{items(model.limits)}</ul>
        </div>
      </div>
    </Panel>
  );
}
