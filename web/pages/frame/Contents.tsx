import type { FrameReading, TypedPayload } from "../../core/engine";
import { asText, spacedHex } from "../../scene/views/frame/bytes";
import { Button, Segmented, TextField } from "../../ui";

/** Room for the longest Wi-Fi payload in spaced hex, and for enough more to be told that it is too long. */
const LONGEST_INPUT = 20_000;

const FORMS = [
  { value: "text", label: "Text" },
  { value: "hex", label: "Hex" },
] as const;

interface ContentsProps {
  reading: FrameReading;
  /** Each is absent until the student types one. */
  typedKey: string | undefined;
  payload: TypedPayload | undefined;
  onKey: (key: string | undefined) => void;
  onPayload: (payload: TypedPayload | undefined) => void;
}

/** The payload and the key, which start as examples. */
export function Contents({ reading, typedKey, payload, onKey, onPayload }: ContentsProps) {
  const shown = payload ?? { text: reading.examplePayload };
  const typed = "hex" in shown ? shown.hex : shown.text;
  const isHex = "hex" in shown;
  const other = otherForm(shown);
  const problemWith = (field: string) => (reading.problem?.field === field ? reading.problem.message : undefined);
  const example = (noun: string, restore: () => void) => (
    <Button variant="link" onClick={restore}>
      Use the example {noun}
    </Button>
  );
  return (
    <>
      <TextField
        label="Payload"
        code
        rows={4}
        maxLength={LONGEST_INPUT}
        value={typed}
        problem={problemWith("payload")}
        hint={payload && example("payload", () => onPayload(undefined))}
        aside={
          <Segmented
            label="Written as"
            value={isHex ? "hex" : "text"}
            options={FORMS.map((form) => ({ ...form, disabled: form.value === "text" && !other }))}
            onChange={() => onPayload(other)}
          />
        }
        onChange={(text) => onPayload(isHex ? { hex: text } : { text })}
      />
      {reading.exampleKey && (
        <TextField
          label="Key"
          help="In hex."
          code
          rows={3}
          maxLength={LONGEST_INPUT}
          value={typedKey ?? reading.exampleKey}
          problem={problemWith("key")}
          hint={typedKey !== undefined && example("key", () => onKey(undefined))}
          onChange={onKey}
        />
      )}
    </>
  );
}

/** The same bytes, written the other way. Hex that spells no text has no other. */
function otherForm(payload: TypedPayload): TypedPayload | undefined {
  if ("text" in payload) return { hex: spacedHex(new TextEncoder().encode(payload.text)) };
  const digits = payload.hex.replace(/[\s:]/g, "");
  const pairs = /^(?:[\da-f]{2})*$/i.test(digits) ? (digits.match(/../g) ?? []) : undefined;
  const text = pairs && asText(pairs.map((pair) => Number.parseInt(pair, 16)));
  return text === undefined ? undefined : { text };
}
