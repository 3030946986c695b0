import { LESSONS } from "../../content/lessons";
import { closeDialog, useCatalog, useShowStory } from "../../scene/state";
import { Button } from "../../ui";

const MARKS = {
  "A curve": "One design, with the same colour, dash and marker everywhere. The selected design's is the heaviest.",
  "The upright line": "Your present settings, which the headline and the table describe. Click a plot to move it.",
  "≈ and shading":
    "A value that rests on estimated constants, and how far their ranges could move the selected design. It is not a confidence interval.",
  "A ring": "Two curves cross here, so the better design changes.",
  Log: "Each step along the axis multiplies the value, so that small values show beside large ones.",
  "Sound, weak, broken": "What the cost buys. Point at the word for its reason.",
};

export function HowToRead() {
  const show = useShowStory();
  const metrics = useCatalog().metrics.filter(({ id }) =>
    ["energy", "latency", "throughput", "delivery", "batteryLife"].includes(id),
  );
  function startLesson() {
    closeDialog();
    show(LESSONS[0].document);
  }
  return (
    <>
      <p>
        Sensors send packets by radio to one receiver. Encrypting and checking each packet takes time and energy.
        Airtoll runs the real ciphers, prices their work on the hardware that you pick, and shows what that does to the
        battery and the network.
      </p>
      <ol>
        <li>
          Click a <strong>design</strong>: a way to protect packets, and the hardware that runs it.
        </li>
        <li>Read what it costs against the baseline. The picture shows where packets are lost.</li>
        <li>Drag a slider, or click a part of the picture to reach its control.</li>
      </ol>
      <Button onClick={startLesson}>Take the first lesson, in five minutes</Button>
      <dl>
        {[...Object.entries(MARKS), ...metrics.map(({ label, help }) => [label, help])].map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
