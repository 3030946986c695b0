import { formatQuantity, formatSetting } from "../../../chart";
import { numberAlongX } from "../../../core/document/xAxis";
import type { Disagreement, Scene, SceneCheck } from "../../../core/engine";
import { metricAxis, parameterAxis } from "../../../core/figure";
import { Notice } from "../../../ui";
import { useCatalog, useReading } from "../../state";

const MOST_LISTED = 4;

const points = (count: number) => `${count} ${count === 1 ? "point" : "points"}`;

/** Whether the model and the simulation agree, in plain words. */
export function Verdict({ scene, check, done }: { scene: Scene; check: SceneCheck; done: boolean }) {
  const { compared, disagreements, unsettled } = check;
  if (!done) return <Notice>Simulating. Points appear on the plots above as they finish.</Notice>;
  return (
    <>
      {disagreements.length > 0 ? (
        <Notice tone="warning">
          <p>
            The model misses the simulation by more than its stated error at {disagreements.length} of{" "}
            {points(compared)}. The model approximates, and the simulation does not, so trust the simulated points
            there.
          </p>
          <ul className="simulation-disagreements">
            {disagreements.slice(0, MOST_LISTED).map((disagreement) => (
              <DisagreementItem key={`${disagreement.design} ${disagreement.x}`} {...{ scene, disagreement }} />
            ))}
          </ul>
        </Notice>
      ) : (
        <Notice>
          {compared === 0
            ? "No point here has an answer from both the model and the simulation."
            : `The model agrees with the simulation, within its stated error, at ${compared === 1 ? "the only point" : `all ${compared} points`}. That covers delivery, and latency where packets arrived.`}
        </Notice>
      )}
      {unsettled > 0 && (
        <Notice tone="warning">
          At {points(unsettled)} the queues were still filling when measuring began, so simulated latency is too low
          there and is not held against the model. A longer run helps.
        </Notice>
      )}
    </>
  );
}

function DisagreementItem({ scene, disagreement }: { scene: Scene; disagreement: Disagreement }) {
  const catalog = useCatalog();
  const { design, x, value } = disagreement;
  const name = useReading().value?.designs[design]?.name;
  const [along, metric] = [parameterAxis(catalog, numberAlongX(scene)), metricAxis(catalog, value.metric)];
  const place =
    typeof x === "number" &&
    `, ${along.label.toLowerCase()} ${(along.whole ? formatSetting : formatQuantity)(x, along.unit)}`;
  return (
    <li>
      {name}
      {place}: {metric.label.toLowerCase()} is {formatQuantity(value.simulated, metric.unit)} simulated and{" "}
      {formatQuantity(value.modelled, metric.unit)} in the model.
    </li>
  );
}
