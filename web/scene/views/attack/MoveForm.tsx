import { type FormEvent, useState } from "react";
import type { AttackMove, AttackReading } from "../../../core/engine";
import { Button, Select, TextField, Toggle } from "../../../ui";
import { LIMITS } from "../../state";
import type { Place } from "./FrameBytes";

export type MoveKind = AttackMove["kind"];

const KINDS: { value: MoveKind; label: string }[] = [
  { value: "flip", label: "Flip a bit" },
  { value: "rewrite", label: "Change the message" },
  { value: "replay", label: "Send it again" },
  { value: "repeat-nonce", label: "Repeat a nonce" },
  { value: "forge-ack", label: "Forge an acknowledgement" },
];
const BITS = [7, 6, 5, 4, 3, 2, 1, 0];

/** Why a text cannot be sent, if it cannot. */
export const tooLong = (text: string, most: number = LIMITS.messageBytes) =>
  new TextEncoder().encode(text).length > most ? `That is more than ${most} bytes.` : undefined;

interface Props {
  reading: AttackReading;
  kind: MoveKind;
  picked: Place;
  onShow: AttackMove | undefined;
  onKind(kind: MoveKind): void;
  onPlay(move: AttackMove): void;
}

export function MoveForm({ reading: { message, fields }, kind, picked, onShow, onKind, onPlay }: Props) {
  const [typed, setTyped] = useState<string>();
  const [ticked, setMend] = useState<boolean>();
  const text = typed ?? (onShow && "text" in onShow ? onShow.text : message);
  const mend = ticked ?? Boolean(onShow?.kind === "rewrite" && onShow.mend);
  const takesText = kind === "rewrite" || kind === "repeat-nonce";
  const problem = takesText ? tooLong(text, new TextEncoder().encode(message).length) : undefined;
  const byte = fields.filter(({ part }) => part === picked.part).flatMap(({ bytes }) => bytes)[picked.byte];
  function play(event: FormEvent) {
    event.preventDefault();
    if (kind === "flip" || problem) return;
    onPlay(kind === "rewrite" ? { kind, text, mend } : kind === "repeat-nonce" ? { kind, text } : { kind });
  }
  return (
    <form className="attack-form" onSubmit={play}>
      <Select hideLabel label="Your move" value={kind} options={KINDS} onChange={onKind} />
      {kind === "flip" && byte === undefined && <span>Pick a byte of the frame.</span>}
      {kind === "flip" && byte !== undefined && (
        <fieldset className="attack-bits" aria-label="The picked byte’s bits, as sent">
          <span className="note">As sent</span>
          {BITS.map((bit) => (
            <Button
              key={bit}
              aria-label={`Flip bit ${bit}`}
              title={`Flip bit ${bit}`}
              onClick={() => onPlay({ kind, ...picked, bit })}
            >
              {(byte >> bit) & 1}
            </Button>
          ))}
        </fieldset>
      )}
      {takesText && (
        <TextField
          hideLabel
          code
          label={kind === "rewrite" ? "Your message" : "The sender’s second message"}
          value={text}
          problem={problem}
          onChange={setTyped}
        />
      )}
      {kind === "rewrite" && <Toggle label="Mend the checksum" checked={mend} onChange={setMend} />}
      {kind !== "flip" && (
        <Button type="submit" variant="primary">
          Play
        </Button>
      )}
    </form>
  );
}
