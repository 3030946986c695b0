import { useCall } from "../../../core/engine";
import { Notice } from "../../../ui";
import { useScene } from "../../state";
import { FieldsPanel } from "./FieldsPanel";

/** One real frame of the selected design. */
export function FrameView() {
  const { scene } = useScene();
  const { value: reading, problem } = useCall("inspectFrame", { scene, changes: {} });
  const fault = problem ?? reading?.problem;
  if (fault) return <Notice tone="error">{fault.message}</Notice>;
  if (!reading?.frame) return <p className="note">Sealing a frame…</p>;
  return (
    <div className="frame-view">
      <FieldsPanel frame={reading.frame} suiteName={reading.suite.name} hypothetical={reading.hypothetical} />
    </div>
  );
}
