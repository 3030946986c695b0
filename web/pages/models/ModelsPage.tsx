import { useCall } from "../../core/engine";
import { type ModelId, networkOf } from "../../scene/panels/packets/network";
import { navigate, useReading, useRoute } from "../../scene/state";
import { Explained, Notice, Panel, Segmented } from "../../ui";
import { AgainstNs3 } from "./AgainstNs3";
import { MODELS, type Model } from "./models";
import { Trust } from "./Trust";
import "./models.css";

const CHOICES = Object.entries(MODELS).map(([id, { name }]) => ({ value: id as ModelId, label: name }));

export function ModelsPage() {
  const { sub } = useRoute();
  const { value: reading } = useReading();
  const { value: report, problem } = useCall("accuracy", null);
  const inUse = reading ? networkOf(reading).model : "wpan";
  const id = CHOICES.find(({ value }) => value === sub)?.value ?? inUse;
  return (
    <div className="page models">
      <header className="stack">
        <h1>The network models</h1>
        <p className="lede">
          Every curve comes from equations, which is why it can follow a slider. They give long-run averages for
          identical senders that create packets at random. Here is what each assumes, and how well it has held up.
        </p>
        <div className="row">
          <Segmented label="Model" value={id} options={CHOICES} onChange={(chosen) => navigate("models", chosen)} />
        </div>
      </header>
      <Description model={MODELS[id]} />
      {problem && <Notice tone="error">{problem.message}</Notice>}
      {report && (id === "wpan" || id === "wifi") && <AgainstNs3 key={id} accuracy={report[id]} />}
      {report && <Trust model={MODELS[id]} report={report} />}
    </div>
  );
}

function Description({ model }: { model: Model }) {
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
