import { NumberField } from "../../ui";
import { useNetwork, useReading } from "../state";
import { useControl } from "./useControl";

const SHOWN_DIGITS = 6;

const rounded = (value: number) => Number(value.toPrecision(SHOWN_DIGITS));

/** The packet rate in another unit: on a fast network, people think of a stream in Mb/s. */
export function BitRateControl() {
  const rate = useControl("traffic.packetsPerSecond");
  const megabitsPerPacket = useReading().value?.megabitsPerPacket;
  if (!useNetwork()?.ratesInBits || !rate?.info.range || !megabitsPerPacket) return null;

  const [least, most] = rate.info.range;
  return (
    <div className="control-typed">
      <NumberField
        inline
        label="Traffic per node"
        help="The payload that each station offers. Typing here sets the packet rate."
        unit="Mb/s"
        value={rounded(Number(rate.value) * megabitsPerPacket)}
        min={rounded(least * megabitsPerPacket)}
        max={rounded(most * megabitsPerPacket)}
        disabled={rate.locked}
        onChange={(megabits) => {
          const packets = Number((megabits / megabitsPerPacket).toPrecision(SHOWN_DIGITS + 1));
          rate.set(Math.min(most, Math.max(least, packets)), true);
        }}
        onSettle={rate.settle}
      />
    </div>
  );
}
