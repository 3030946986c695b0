import { formatQuantity } from "../../../chart";
import type { Timeline, TimelineStep } from "../../../core/engine";
import { Icon } from "../../../ui";
import { laneName, lookOf, narrate, packetLetter, SPAN_LOOKS } from "./narration";
import { laneRows, placeOf, type TimeAxis, type Visit } from "./timelineLayout";
import "./timeline.css";

interface DiagramProps {
  timeline: Timeline;
  axis: TimeAxis;
  /** Later steps are hidden. Without one, all are shown. */
  current: TimelineStep | undefined;
}

const percent = (share: number) => `${100 * share}%`;
const between = (from: number, to: number) => ({ left: percent(from), width: percent(to - from) });

export function TimelineDiagram({ timeline, axis, current }: DiagramProps) {
  const names = timeline.lanes.map(laneName);
  const now = current?.endSeconds ?? Number.POSITIVE_INFINITY;
  return (
    <div
      className="timeline"
      role="img"
      aria-label={`Timeline of ${timeline.steps.length} steps at ${names.join(", ")}`}
    >
      {names.map((name, lane) => (
        <div className="timeline-lane" key={name}>
          <div className="timeline-name">{name}</div>
          <div className="timeline-track">
            {laneRows(timeline, lane, axis).map((visits) => (
              <div className="timeline-row" key={visits[0]?.packet}>
                {visits.map((visit) => (
                  <VisitMarks key={visit.packet} {...{ timeline, axis, current, visit }} />
                ))}
              </div>
            ))}
          </div>
        </div>
      ))}
      {timeline.otherFrames.length > 0 && (
        <div className="timeline-lane">
          <div className="timeline-name">Other frames</div>
          <div className="timeline-track">
            <div className="timeline-row">
              {timeline.otherFrames
                .map(([start, end], index) => ({ start, end, index }))
                .filter(({ start }) => start < now && !axis.isCut(start))
                .map(({ start, end, index }) => (
                  <span
                    key={index}
                    className="timeline-span look-other"
                    style={between(axis.at(start), axis.at(end))}
                  />
                ))}
            </div>
          </div>
        </div>
      )}
      <Ruler axis={axis} current={current} />
    </div>
  );
}

function VisitMarks({ timeline, axis, current, visit }: DiagramProps & { visit: Visit }) {
  const order = (step: TimelineStep) => timeline.steps.indexOf(step);
  const reached = visit.steps.filter((step) => !current || order(step) <= order(current));
  if (reached.length === 0) return null;
  return (
    <>
      <span className="timeline-letter" style={{ left: percent(axis.at(visit.start)) }}>
        {packetLetter(visit.packet)}
      </span>
      {reached.map((step) => {
        const look = lookOf(step);
        const shape = look in SPAN_LOOKS ? "timeline-span" : "timeline-mark";
        return (
          <span
            key={order(step)}
            className={`${shape} look-${look} ${step === current ? "timeline-current" : ""}`}
            style={between(...placeOf(step, visit, axis))}
            title={narrate(timeline, step)}
          >
            {look === "delivered" && <Icon name="check" />}
            {look === "dropped" && <Icon name="close" />}
          </span>
        );
      })}
    </>
  );
}

function Ruler({ axis, current }: Omit<DiagramProps, "timeline">) {
  return (
    <div className="timeline-ruler">
      {axis.breaks.map(({ from, to, seconds }) => (
        <span
          key={from}
          className="timeline-break"
          style={between(from, to)}
          title={`${formatQuantity(seconds, "s")} left out`}
        />
      ))}
      {axis.ticks.map(({ at, seconds }) => (
        <span key={at} className="timeline-tick" style={{ left: percent(at) }}>
          {seconds === 0 ? "0" : formatQuantity(seconds, "s")}
        </span>
      ))}
      {current && <span className="timeline-now" style={{ left: percent(axis.at(current.startSeconds)) }} />}
    </div>
  );
}

/** Lists only what this timeline shows. */
export function TimelineKey({ timeline, axis }: Omit<DiagramProps, "current">) {
  const used = new Set<string>(timeline.steps.map(lookOf));
  return (
    <ul className="timeline-key" aria-label="Key">
      {Object.entries(SPAN_LOOKS)
        .filter(([look]) => used.has(look))
        .map(([look, name]) => (
          <li key={look}>
            <span className={`timeline-swatch look-${look}`} />
            {name}
          </li>
        ))}
      {(["delivered", "dropped"] as const)
        .filter((look) => used.has(look))
        .map((look) => (
          <li key={look}>
            <span className={`look-${look}`}>
              <Icon name={look === "delivered" ? "check" : "close"} />
            </span>
            {look === "delivered" ? "Delivered" : "Lost"}
          </li>
        ))}
      {axis.breaks.length > 0 && (
        <li>
          <span className="timeline-swatch look-break" />
          Time left out
        </li>
      )}
    </ul>
  );
}
