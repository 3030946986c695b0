import { useState } from "react";
import { formatChange, formatQuantity } from "../../../chart";
import { type Attack, type AttackMove, useCall } from "../../../core/engine";
import { inSentence } from "../../../core/figure";
import { Button, IconButton, Notice, ProtectionBadge, TextField } from "../../../ui";
import { LIMITS, useReading, useScene } from "../../state";
import { HexBytes } from "../frame/HexBytes";
import { FrameBytes, type Place } from "./FrameBytes";
import { MoveForm, type MoveKind, tooLong } from "./MoveForm";
import { OutcomeBadge, Verdict } from "./Verdict";
import "./attack.css";

/** The user attacks the selected design's frames. While the result is hidden, the moves show and their verdicts do not. */
export function AttackView({ plain }: { plain?: boolean }) {
  const { scene, editScene, settle } = useScene();
  const { value: reading, problem, pending } = useCall("playAttack", scene);
  const moves = scene.attack?.moves ?? [];
  const onShow = moves[Math.min(scene.attack?.shown ?? moves.length, moves.length - 1)];
  const [kind, setKind] = useState<MoveKind>("flip");
  const [picked, setPicked] = useState<Place>({ part: "payload", byte: 0 });
  // The form follows the move on show, as when a lecture reaches its next scene.
  const [followed, setFollowed] = useState<string>();
  if (followed !== JSON.stringify(onShow)) {
    setFollowed(JSON.stringify(onShow));
    if (onShow) setKind(onShow.kind);
    if (onShow?.kind === "flip") setPicked({ part: onShow.part, byte: onShow.byte });
  }
  const change = (recipe: (now: Attack) => Attack, gesture?: string) =>
    editScene((draft) => Object.assign(draft, { attack: recipe(draft.attack ?? {}) }), gesture);
  const play = (move: AttackMove) =>
    change(({ message, moves = [] }) => ({ message, moves: [...moves, move].slice(-LIMITS.moves) }));
  const takeBack = (index: number) => change(({ message, moves }) => ({ message, moves: moves?.toSpliced(index, 1) }));
  if (!reading || problem) {
    return problem ? (
      <Notice tone="error">
        {problem.message}{" "}
        <Button variant="link" onClick={() => change(() => ({}))}>
          Start the attack afresh
        </Button>
      </Notice>
    ) : (
      <p className="note">Sealing a frame…</p>
    );
  }

  const shown = Math.min(scene.attack?.shown ?? Number.POSITIVE_INFINITY, reading.moves.length - 1);
  const played = reading.moves[shown];
  const arrived = played?.rows.find(({ marked }) => marked.length > 0);
  const isCovered = Boolean(scene.hideResult);
  return (
    <div className="attack" aria-busy={pending}>
      <Price />
      {plain ? (
        <p>
          The sender says <code className="hex">{reading.message}</code>
        </p>
      ) : (
        <MessageField
          value={scene.attack?.message ?? ""}
          example={reading.message}
          onSettle={settle}
          onChange={(message) => change((now) => ({ ...now, message }), "message")}
        />
      )}
      <FrameBytes
        fields={reading.fields}
        arrived={arrived?.bytes}
        picked={kind === "flip" ? picked : undefined}
        onPick={(place) => {
          setPicked(place);
          setKind("flip");
        }}
      />
      <MoveForm {...{ reading, kind, picked, onShow }} onKind={setKind} onPlay={play} />
      <section className="attack-result" aria-label="Verdict" aria-live="polite">
        {!played && (
          <p className="note">
            You have no key. You hear every frame, know the message, and can stop a frame or send your own.
          </p>
        )}
        {played && <h2>{played.title}</h2>}
        {played?.rows.map(
          (row) =>
            row !== arrived && (
              <p key={row.label} className="attack-row">
                <span className="note">{row.label}</span> <HexBytes bytes={row.bytes} />
              </p>
            ),
        )}
        {played && !isCovered && <Verdict played={played} />}
        {isCovered && (
          <Button variant="primary" onClick={() => editScene((draft) => Object.assign(draft, { hideResult: false }))}>
            Reveal the result
          </Button>
        )}
      </section>
      {reading.moves.length > (plain ? 1 : 0) && (
        <ol className="attack-moves" aria-label="Moves">
          {reading.moves.map(({ title, outcome }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a move is known by its place
            <li key={index}>
              <Button
                variant="quiet"
                aria-pressed={index === shown}
                onClick={() => change((now) => ({ ...now, shown: index }))}
              >
                {index + 1} <span className="attack-title">{title}</span>{" "}
                {!isCovered && <OutcomeBadge outcome={outcome} />}
              </Button>
              {!plain && (
                <IconButton icon="close" label={`Take back move ${index + 1}`} onClick={() => takeBack(index)} />
              )}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** What the suite under attack costs, with the scene's own traffic. */
function Price() {
  const { value: reading, request: scene } = useReading();
  const [design, baseline] = [scene?.selected, scene?.baseline].map((at) => reading?.designs[at ?? 0]);
  if (!design) return null;
  const { name, protection, values, overBaseline, problem } = design;
  const energy = design !== baseline && overBaseline.energy;
  const cost = `adds ${formatQuantity(values.securityBytes, "B")} and ${formatQuantity(values.cryptoTime, "s")} a packet`;
  return (
    <p className="attack-price">
      <strong>{name}</strong> {!scene?.hideResult && <ProtectionBadge protection={protection} />}{" "}
      {problem?.message ?? (values.cryptoTime ? cost : "costs nothing")}
      {energy ? `; energy ${formatChange(100 * energy)} over ${inSentence(baseline?.name ?? "")}` : ""}
    </p>
  );
}

interface MessageProps {
  value: string;
  example: string;
  onChange(message: string): void;
  onSettle(): void;
}

/** Text that is too long stays in the field, and out of the scene. */
function MessageField({ value, example, onChange, onSettle }: MessageProps) {
  const [refused, setRefused] = useState<string>();
  function type(text: string) {
    setRefused(tooLong(text) && text);
    if (!tooLong(text)) onChange(text);
  }
  return (
    <TextField
      inline
      code
      label="The sender says"
      value={refused ?? value}
      placeholder={example}
      problem={refused && tooLong(refused)}
      onChange={type}
      onBlur={onSettle}
    />
  );
}
