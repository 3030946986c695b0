import { Fragment } from "react";
import { Box, Diagram, Heading, Remark, Step } from "./parts";

const DEVICES = [
  { label: "Host", x: 2, width: 58 },
  { label: "Card", x: 76, width: 58 },
  { label: "Access point", x: 172, width: 96, overTheAir: true },
  { label: "Card", x: 306, width: 58, overTheAir: true },
  { label: "Host", x: 380, width: 58 },
];

/** `crypto` says, for each device, what does the cryptography there, if anything. */
function Path({ y, tone, crypto }: { y: number; tone: "slow" | "work"; crypto: (string | undefined)[] }) {
  return DEVICES.map(({ label, x, width, overTheAir }, index) => {
    const [before, detail] = [DEVICES[index - 1], crypto[index]];
    return (
      <Fragment key={x}>
        {before && <Step from={before.x + before.width} to={x} y={y} dashed={overTheAir} />}
        <Box x={x} y={y} width={width} height={50} tone={detail ? tone : "plain"} label={label} detail={detail} />
      </Fragment>
    );
  });
}

export function OffloadDiagram() {
  return (
    <Diagram description="Usually the two wireless cards and the access point run CCMP. In the paper the two hosts and an FPGA in the access point run it, and the cards only forward.">
      <Heading y={18} text="Usually: slow processors secure each frame" />
      <Path y={57} tone="slow" crypto={[undefined, "CCMP", "CCMP", "CCMP", undefined]} />
      <Remark x={220} y={102} text="10 to 50 ms on a card, the paper reports" />
      <Heading y={150} text="Offloaded: the cards only forward" />
      <Path y={189} tone="work" crypto={["CCMP", undefined, "CCMP in FPGA", undefined, "CCMP"]} />
      <Remark x={220} y={234} text="tens of microseconds on a host" />
    </Diagram>
  );
}
