import { formatSetting } from "../../chart";
import { useScene } from "../state";
import { chosenLabel, useControl } from "./useControl";

/** The clock and the far end, which weigh as much as the hardware itself but whose controls are out of sight. */
export function HardwareSummary() {
  const { linkEnds } = useScene().scene;
  const clock = useControl("sender.clockMhz");
  const receiver = useControl("receiver.hardware");
  if (!clock || !receiver) return null;
  const speed = formatSetting(Number(clock.value), clock.info.unit);
  return linkEnds ? `At ${speed}, at both ends` : `At ${speed}; receiver: ${chosenLabel(receiver)}`;
}
