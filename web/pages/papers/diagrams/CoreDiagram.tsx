import { Arrow, Box, Diagram, Heading, Remark, Step, Xor } from "./parts";

export function CoreDiagram() {
  return (
    <Diagram description="A counter and the payload's chain take turns through one AES core. The encrypted counter is XORed with the payload to give ciphertext; the chain feeds back, and ends as the tag.">
      <Heading y={16} text="Two jobs take turns on one circuit" />
      <Box x={2} y={100} width={74} label="Counter" />
      <Step from={76} to={156} y={100} />
      <Remark x={116} y={91} text="CTR" />
      <Box x={156} y={130} width={108} height={116} tone="work" label="AES core" detail="encrypts only" />
      <Step from={264} to={298} y={100} />
      <Box x={271} y={50} width={74} label="Payload" />
      <Arrow
        through={[
          [308, 67],
          [308, 89],
        ]}
      />
      <Xor x={308} y={100} />
      <Step from={318} to={352} y={100} />
      <Box x={352} y={100} width={86} label="Ciphertext" />

      <Box x={2} y={160} width={74} label="Payload" />
      <Step from={76} to={106} y={160} />
      <Remark x={116} y={142} text="CBC-MAC" />
      <Xor x={116} y={160} />
      <Step from={126} to={156} y={160} />
      <Step from={264} to={352} y={160} />
      <Box x={352} y={160} width={86} tone="tag" label="Tag" />
      <Arrow
        through={[
          [308, 160],
          [308, 212],
          [116, 212],
          [116, 171],
        ]}
      />
      <Remark x={212} y={231} text="each result feeds the next block" />
    </Diagram>
  );
}
