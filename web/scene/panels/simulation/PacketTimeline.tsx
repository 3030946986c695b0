import { useMemo, useState } from "react";
import { formatQuantity } from "../../../chart";
import { type Timeline, useCall } from "../../../core/engine";
import { Button, Notice, Segmented } from "../../../ui";
import { useScene } from "../../state";
import { narrate } from "./narration";
import { TimelineDiagram, TimelineKey } from "./TimelineDiagram";
import { readableScale, type TimeScale, timeAxis } from "./timelineLayout";

const SCALES = [
  { value: "true", label: "To scale" },
  { value: "stretched", label: "Short steps stretched" },
] as const;

/** A few packets of the selected design, to step through. */
export function PacketTimeline() {
  const { scene, editScene } = useScene();
  const { value, problem } = useCall("simulateTimeline", scene);
  if (problem) return <Notice tone="warning">{problem.message}</Notice>;
  if (!value) return <p className="note">Simulating…</p>;
  return (
    <Stepper
      timeline={value}
      onAnother={() => editScene((draft) => Object.assign(draft, { sample: (draft.sample ?? 0) + 1 }))}
    />
  );
}

function Stepper({ timeline, onAnother }: { timeline: Timeline; onAnother: () => void }) {
  const story = JSON.stringify(timeline.steps);
  const [place, setPlace] = useState({ story, number: 0 });
  const [chosenScale, setScale] = useState<TimeScale>();
  const scale = chosenScale ?? readableScale(timeline.steps);
  const axis = useMemo(() => timeAxis(timeline.steps, scale), [timeline, scale]);

  // Step 0 is the overview, to which another timeline returns.
  const number = place.story === story ? place.number : 0;
  const count = timeline.steps.length;
  const goTo = (wanted: number) => setPlace({ story, number: (wanted + count + 1) % (count + 1) });
  const current = timeline.steps[number - 1];
  const position = current ? `Step ${number} of ${count}` : `All ${count} steps`;

  return (
    <div className="stack">
      <div className="timeline-controls">
        <Button icon="left" onClick={() => goTo(number - 1)}>
          Previous step
        </Button>
        <Button icon="right" onClick={() => goTo(number + 1)}>
          Next step
        </Button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={position}
          min={0}
          max={count}
          value={number}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
        <Segmented label="Time axis" value={scale} options={SCALES} onChange={setScale} />
        <Button onClick={onAnother}>Other packets</Button>
      </div>
      <p className="timeline-caption" aria-live="polite">
        <span className="note">
          {position}
          {current && `, at ${formatQuantity(current.startSeconds, "s")}`}
        </span>
        {current ? narrate(timeline, current) : "Step through the packets’ lives, from creation to delivery or loss."}
      </p>
      <TimelineDiagram timeline={timeline} axis={axis} current={current} />
      <TimelineKey timeline={timeline} axis={axis} />
      <p className="note timeline-remark">
        The packets are the selected design’s. They are picked to include a collision and a loss where those happen, so
        they fare worse than most.
      </p>
    </div>
  );
}
