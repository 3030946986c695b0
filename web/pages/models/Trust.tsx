import { formatSetting } from "../../chart";
import type { AccuracyReport, ModelPage, StatedError, Witness } from "../../core/engine";
import { PageLink } from "../../scene/state";
import { Explained, Panel } from "../../ui";
import { formatError } from "./accuracyCharts";

const WITNESSES: Record<Witness, string> = { "ns-3": "ns-3", simulator: "Our own simulator only" };

/** What each part of a model has been compared with, and the error to expect. */
export function Trust({ model, report }: { model: ModelPage; report: AccuracyReport }) {
  const stated = new Map(report.statedErrors);
  return (
    <Panel title="How far to trust it">
      <div className="models-columns">
        <div className="stack">
          <table className="table models-table">
            <thead>
              <tr>
                <th scope="col">Part</th>
                <th scope="col">Checked against</th>
              </tr>
            </thead>
            <tbody>
              {model.checks.map(([part, witness]) => (
                <tr key={part}>
                  <th scope="row">
                    <Explained>{part}</Explained>
                  </th>
                  <td>{WITNESSES[witness]}</td>
                </tr>
              ))}
              <tr>
                <th scope="row">On real radios</th>
                <td>
                  {model.measured ? (
                    <PageLink page="models" sub="hardware">
                      Others’ measurements
                    </PageLink>
                  ) : (
                    <strong>Not checked</strong>
                  )}
                </td>
              </tr>
            </tbody>
          </table>
          <p className="note">
            Our simulator shares none of the model's mathematics, but it does share our reading of the protocol.
          </p>
        </div>
        <div className="stack">
          <table className="table models-table">
            <thead>
              <tr>
                <th scope="col">Stated error</th>
                <th scope="col" className="number">
                  Delivery
                </th>
                <th scope="col" className="number">
                  Latency
                </th>
              </tr>
            </thead>
            <tbody>
              {model.errors.map(([id, label]) => (
                <ErrorRow key={id} label={label} sign="±" error={stated.get(id)} />
              ))}
              <ErrorRow label="With a queue of one or two, add" sign="" error={report.shortQueueError} />
              <ErrorRow label="With periodic senders, add" sign="" error={report.periodicError} />
              <ErrorRow label="Where curves are simulated instead" sign="±" error={report.roughError} />
            </tbody>
          </table>
          <p className="note">
            About nineteen in twenty random scenarios agree with the simulator this closely, and most far more closely.
            “Check by simulation”, below the plots, tells you when yours does not.
          </p>
        </div>
      </div>
    </Panel>
  );
}

function ErrorRow({ label, sign, error }: { label: string; sign: string; error: StatedError | undefined }) {
  if (!error) return null;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td className="number">{sign + formatError("delivery", error.delivery, formatSetting)}</td>
      <td className="number">{sign + formatError("latency", error.delay, formatSetting)}</td>
    </tr>
  );
}
