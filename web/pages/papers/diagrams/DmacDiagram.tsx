import { Fragment } from "react";
import { Arrow, Box, Diagram, Heading, Remark, Span, Step, Xor } from "./parts";

const [LEFT, PITCH, WIDTH] = [52, 55, 38];

function Chain({ name, blocks, y, slow }: { name: string; blocks: number[]; y: number; slow?: boolean }) {
  return (
    <>
      <Remark x={2} y={y + 5} text={name} anchor="start" />
      {blocks.map((block, place) => {
        const x = LEFT + place * PITCH;
        return (
          <Fragment key={block}>
            {place > 0 && <Step from={x - PITCH + WIDTH} to={x} y={y} />}
            <Box x={x} y={y} width={WIDTH} tone={slow ? "slow" : "work"} label={`${block}`} />
          </Fragment>
        );
      })}
    </>
  );
}

export function DmacDiagram() {
  return (
    <Diagram description="One key takes six blocks through one chain. Two keys on two cores take three blocks each, side by side, and XOR their results into the tag.">
      <Heading y={16} text="CBC-MAC: each block waits for the last" />
      <Chain name="Key 1" blocks={[1, 2, 3, 4, 5, 6]} y={46} slow />
      <Step from={365} to={386} y={46} />
      <Box x={386} y={46} width={52} tone="tag" label="Tag" />
      <Span from={52} to={365} y={73} text="six turns of AES" />

      <Heading y={124} text="DMAC: a key and a core for each group" />
      <Chain name="Key 1" blocks={[1, 2, 3]} y={154} />
      <Chain name="Key 2" blocks={[4, 5, 6]} y={198} />
      <Arrow
        through={[
          [201, 154],
          [236, 154],
          [236, 165],
        ]}
      />
      <Arrow
        through={[
          [201, 198],
          [236, 198],
          [236, 187],
        ]}
      />
      <Xor x={236} y={176} />
      <Step from={246} to={272} y={176} />
      <Box x={272} y={176} width={52} tone="tag" label="Tag" />
      <Span from={52} to={200} y={225} text="three turns" />
    </Diagram>
  );
}
