import type { FieldGuard, FieldRole, FrameField, SealedFrame } from "../../../core/engine";
import { Explained, Notice, Panel } from "../../../ui";
import { countBytes } from "./bytes";
import { HexBytes } from "./HexBytes";
import "./fields.css";

const ROLE_NAMES: Record<FieldRole, string> = { payload: "Payload", security: "Security overhead", framing: "Framing" };

const GUARD_NAMES: Record<FieldGuard, string | undefined> = {
  nothing: undefined,
  checksum: "CRC only",
  partOfTag: "partly authenticated",
  tag: "authenticated",
};

interface FieldsProps {
  frame: SealedFrame;
  suiteName: string;
  hypothetical: string | null | undefined;
}

export function FieldsPanel({ frame, suiteName, hypothetical }: FieldsProps) {
  const totals = { payload: frame.payloadBytes, security: frame.securityBytes, framing: frame.framingBytes };
  return (
    <Panel title="The frame" lede={`${suiteName}: a MAC frame of ${countBytes(frame.macBytes)}.`}>
      {hypothetical && <Notice>{hypothetical}</Notice>}
      <Strip fields={frame.fields} />
      <ul className="share-legend frame-totals">
        {(Object.keys(ROLE_NAMES) as FieldRole[]).map((role) => (
          <li key={role}>
            <span className={`share-swatch role-${role}`} />
            {ROLE_NAMES[role]} <b>{countBytes(totals[role])}</b>
          </li>
        ))}
      </ul>
      <table className="table frame-fields">
        <caption className="visually-hidden">The frame’s fields, in the order sent</caption>
        <thead>
          <tr>
            <th scope="col">Field</th>
            <th scope="col" className="number">
              Bytes
            </th>
            <th scope="col">As sent, in hex</th>
          </tr>
        </thead>
        <tbody>
          {frame.fields.map((field) => (
            <FieldRow key={field.name} field={field} />
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

/** The frame to scale, over a line for what is hidden and one for what is guarded. */
function Strip({ fields }: { fields: FrameField[] }) {
  const row = (label: string, className: string, classOf: (field: FrameField) => string) => (
    <>
      <span className="note">{label}</span>
      <span className={`strip-row ${className}`}>
        {fields.map((field) => (
          <span
            key={field.name}
            className={classOf(field)}
            style={{ flexGrow: field.bytes.length }}
            title={field.name}
          />
        ))}
      </span>
    </>
  );
  return (
    <div className="frame-strip" role="img" aria-label="The frame to scale. The table below lists the same fields.">
      {row("Frame", "strip-fields", (field) => `role-${field.role}`)}
      {row("Encrypted", "strip-line", (field) => (field.encrypted ? "is-encrypted" : ""))}
      {row("Authenticated", "strip-line", (field) => `guard-${field.guard}`)}
    </div>
  );
}

function FieldRow({ field }: { field: FrameField }) {
  const guard = GUARD_NAMES[field.guard];
  return (
    <tr>
      <th scope="row">
        <span className={`share-swatch role-${field.role}`} title={ROLE_NAMES[field.role]} />
        <Explained>{field.name}</Explained>
        {field.role === "security" && <span className="visually-hidden">, security overhead</span>}
      </th>
      <td className="number">{field.bytes.length}</td>
      <td>
        <div className="field-value">
          <HexBytes bytes={field.bytes} />
          <span className="field-marks">
            <span className={field.encrypted ? "badge badge-encrypted" : "note"}>
              {field.encrypted ? "encrypted" : "clear"}
            </span>{" "}
            {guard && (
              <span className={`badge ${field.guard === "checksum" ? "badge-weak" : "badge-sound"}`}>{guard}</span>
            )}
          </span>
        </div>
      </td>
    </tr>
  );
}
