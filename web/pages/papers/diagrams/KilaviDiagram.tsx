import { Arrow, Box, Diagram, Heading, Remark, Step } from "./parts";

export function KilaviDiagram() {
  return (
    <Diagram description="A sensor encrypts its message with RC5 in counter mode, and adds a 4-byte tag made with RC5 in a CMAC. A relay forwards it unopened to the master.">
      <Heading y={16} text="One small cipher, used twice" />
      <Box x={2} y={54} width={80} height={46} label="Message" detail="4 to 32 B" />
      <Step from={82} to={108} y={54} />
      <Box
        x={108}
        y={54}
        width={150}
        height={46}
        tone="work"
        label="RC5 in CTR mode"
        detail="the counter is not sent"
      />
      <Step from={258} to={290} y={54} />
      <Box x={290} y={54} width={148} height={46} tone="work" label="RC5 in a CMAC" detail="under a second key" />
      <Arrow
        through={[
          [183, 78],
          [183, 101],
        ]}
      />
      <Arrow
        through={[
          [364, 78],
          [364, 101],
        ]}
      />
      <Remark x={98} y={123} text="On the air" anchor="end" />
      <Box x={108} y={118} width={218} label="Ciphertext, no longer than before" />
      <Box x={328} y={118} width={72} tone="tag" label="4-byte tag" />

      <Heading y={180} text="From end to end" />
      <Box x={2} y={218} width={104} height={46} tone="work" label="Sensor" detail="seals" />
      <Step from={106} to={168} y={218} dashed />
      <Box x={168} y={218} width={104} height={46} label="Relay" detail="forwards" />
      <Step from={272} to={334} y={218} dashed />
      <Box x={334} y={218} width={104} height={46} tone="work" label="Master" detail="opens" />
    </Diagram>
  );
}
