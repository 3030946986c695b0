import { useState } from "react";
import { type Metric, useCall } from "../../../core/engine";
import { metricOptions } from "../../../core/figure/suitedAxis";
import { Panel, Select } from "../../../ui";
import { useCatalog, useReading } from "../../state";
import { Influences } from "./Influences";

/** Whether the designs' order survives the constants' ranges, and what to measure to be surer. */
export function CertaintyPanel() {
  const catalog = useCatalog();
  const { value: reading, request: scene } = useReading();
  const [picked, setPicked] = useState<Metric>("batteryLife");
  const metric = catalog.metrics.find(({ id }) => id === picked);
  const leads = useCall("ranking", scene && { scene, metric: picked }).value ?? [];
  const selected = scene?.selected ?? 0;
  if (!reading || !metric) return null;
  return (
    <Panel
      title="How sure is this?"
      lede="Some constants are estimates, with a range. Designs on the same hardware always take the same value."
      actions={<Select inline label="Result" value={picked} options={metricOptions(catalog)} onChange={setPicked} />}
    >
      <div className="certainty">
        {leads.length > 0 && (
          <div className="stack">
            <h3>The ranking, from best to worst</h3>
            <ul className="leads">
              {leads.map(({ designs, holds, sentence }) => (
                <li key={`${designs}`} data-holds={holds}>
                  {sentence}
                </li>
              ))}
            </ul>
          </div>
        )}
        <div className="stack">
          <h3>
            {metric.label} of {reading.designs[selected]?.name}
          </h3>
          <Influences metric={metric} design={selected} />
        </div>
      </div>
    </Panel>
  );
}
