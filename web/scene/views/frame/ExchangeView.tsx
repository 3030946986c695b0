import { useMemo } from "react";
import { SequencePlot } from "../../../chart/sequence";
import { useCall } from "../../../core/engine";
import { exchangeChart, exchangeFacts } from "../../../core/figure/exchangeChart";
import { Notice } from "../../../ui";
import { ParameterControl } from "../../controls/ParameterControl";
import { useReading } from "../../state";
import { ExportButton } from "../ExportButton";
import "./exchange.css";

/** How the selected design gets its key, message by message. */
export function ExchangeView({ plain }: { plain?: boolean }) {
  const { value: reading, request } = useReading();
  const scenario = reading?.designs[request?.selected ?? 0]?.scenario;
  const { value: exchange, problem, pending } = useCall("inspectExchange", scenario);
  const chart = useMemo(() => exchange && exchangeChart(exchange), [exchange]);
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!exchange || !chart) {
    return pending ? null : (
      <div className="cover">
        <p>This design has its key beforehand, or needs none, so nothing is exchanged.</p>
        {!plain && <ParameterControl path="suite.keyExchange" plain />}
      </div>
    );
  }
  return (
    <div className="exchange-view">
      <div>
        <SequencePlot chart={chart} actions={!plain && <ExportButton chart={chart} />} />
      </div>
      <p>
        {exchangeFacts(exchange)
          .slice(0, plain ? 1 : undefined)
          .join(" ")}
      </p>
    </div>
  );
}
