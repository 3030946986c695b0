import { Fragment } from "react";
import { Box, Diagram, Heading, Span, Step } from "./parts";

const PACKETS = [1, 2, 3];

export function KeyHopDiagram() {
  return (
    <Diagram description="WEP runs RC4's key schedule before every packet. SBKH runs it once, discards the start of the stream, and then encrypts packet after packet from the same stream.">
      <Heading y={22} text="WEP: RC4 starts again for every packet" />
      {PACKETS.map((packet, place) => (
        <Fragment key={packet}>
          <Box x={2 + 149 * place} y={56} width={74} height={38} tone="slow" label="Key set-up" />
          <Box x={78 + 149 * place} y={56} width={62} height={38} tone="work" label={`Packet ${packet}`} />
        </Fragment>
      ))}
      <Span from={2} to={140} y={86} text="every packet" />

      <Heading y={152} text="SBKH: the stream runs on" />
      <Box x={2} y={186} width={74} height={38} tone="slow" label="Key set-up" />
      <Box x={78} y={186} width={104} height={38} tone="slow" label="Skip 5,000 B" />
      {PACKETS.map((packet, place) => (
        <Fragment key={packet}>
          <Step from={182 + 80 * place} to={200 + 80 * place} y={186} />
          <Box x={200 + 80 * place} y={186} width={62} height={38} tone="work" label={`Packet ${packet}`} />
        </Fragment>
      ))}
      <Step from={422} to={439} y={186} dashed />
      <Span from={2} to={182} y={216} text="once for each key" />
      <Span from={200} to={262} y={216} text="every packet" />
    </Diagram>
  );
}
