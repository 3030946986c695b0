import { useState } from "react";
import { onDemand, Segmented } from "../../ui";
import { GLOSSARY } from "../../ui/glossary";
import { HowToRead } from "./HowToRead";
import "./help.css";

const Manual = onDemand(async () => (await import("./Manual")).Manual);

const PARTS = { "How to read": HowToRead, Glossary, Manual };
type Part = keyof typeof PARTS;
const OPTIONS = (Object.keys(PARTS) as Part[]).map((part) => ({ value: part, label: part }));

export function Help() {
  const [part, setPart] = useState<Part>("How to read");
  const Content = PARTS[part];
  return (
    <div className="stack help">
      <Segmented label="Part of the help" value={part} options={OPTIONS} onChange={setPart} />
      <Content />
    </div>
  );
}

function Glossary() {
  return (
    <dl>
      {Object.entries(GLOSSARY).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
