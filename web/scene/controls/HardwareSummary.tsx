import { formatSetting } from "../../chart";
import { useScene } from "../state";
import { chosenLabel, useControl } from "./useControl";

/** What the hardware is. Its clock and the far end weigh as much, and their controls are out of sight. */
export function HardwareSummary({ about }: { about?: string }) {
  const { linkEnds } = useScene().scene;
  const clock = useControl("sender.clockMhz");
  const receiver = useControl("receiver.hardware");
  if (!clock || !receiver) return null;
  const speed = formatSetting(Number(clock.value), clock.info.unit);
  return `${about ?? ""} At ${speed}${linkEnds ? "" : `; receiver: ${chosenLabel(receiver)}`}.`;
}
