import { useMemo } from "react";
import { SequencePlot } from "../../chart/sequence";
import { type Scenario, useCall } from "../../core/engine";
import { exchangeChart, exchangeFacts } from "../../core/figure/exchangeChart";
import { ExportButton } from "../../scene/views/ExportButton";
import { HexBytes } from "../../scene/views/frame/HexBytes";
import { Disclosure, Notice, Panel } from "../../ui";

export function ExchangePanel({ scenario }: { scenario: Scenario }) {
  const { value: exchange, problem } = useCall("inspectExchange", scenario);
  const chart = useMemo(() => exchange && exchangeChart(exchange), [exchange]);
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!exchange || !chart) return null;
  return (
    <Panel title={`Getting the key: ${exchange.name}`} lede={exchange.help}>
      <div className="frame-pair">
        <div className="frame-exchange">
          <SequencePlot chart={chart} actions={<ExportButton chart={chart} />} />
        </div>
        <div className="stack">
          <p>{exchangeFacts(exchange).join(" ")}</p>
          {exchange.cautions.map(({ message, quiet }) => (
            <Notice key={message} tone={quiet ? undefined : "warning"}>
              {message}
            </Notice>
          ))}
          <p className="note">Times are for {exchange.assumptions.join(", ")}.</p>
          <Disclosure summary="Every byte">
            {exchange.turns.map(
              ({ holds, message }, place) =>
                holds && (
                  <p key={holds}>
                    Message {place + 1}: <HexBytes bytes={message} />
                  </p>
                ),
            )}
            <p>
              The key that both derive: <code className="hex">{exchange.key.replace(/../g, "$& ")}</code>
            </p>
          </Disclosure>
        </div>
      </div>
    </Panel>
  );
}
