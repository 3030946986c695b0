import { type PaperId, useCall } from "../../core/engine";
import { PageLink } from "../../scene/state";
import { CopyButton, Explained } from "../../ui";
import { PAPERS } from "./content";
import type { Paper } from "./content/paper";
import { Ledger } from "./ledger/Ledger";

export function PaperView({ paper }: { paper: Paper }) {
  const { id, title, authors, question, idea, outcome, suite, Diagram, Experiments } = paper;
  return (
    <article>
      <nav className="paper-tabs" aria-label="Papers">
        <PageLink className="paper-tab" page="papers">
          All papers
        </PageLink>
        {PAPERS.map((other) => (
          <PageLink
            key={other.id}
            className="paper-tab"
            page="papers"
            sub={other.id}
            aria-current={other.id === id ? "page" : undefined}
          >
            {other.topic}
          </PageLink>
        ))}
      </nav>
      <header className="paper-head">
        <div className="stack">
          <div>
            <p className="paper-authors">{authors}</p>
            <h1>{title}</h1>
          </div>
          <p className="lede">{question}</p>
          <p>
            <strong>The idea.</strong> <Explained>{idea}</Explained>
          </p>
          <p>
            <strong>What we find.</strong> {outcome}{" "}
            <PageLink page="frame" sub={suite}>
              See one of its frames
            </PageLink>
            .
          </p>
        </div>
        <div className="paper-diagram">
          <Diagram />
        </div>
      </header>
      <Citation id={id} />
      <Experiments />
      <Ledger paper={id} />
    </article>
  );
}

function Citation({ id }: { id: PaperId }) {
  const [entry] = useCall("bibliography", [id]).value ?? [];
  return (
    <div className="paper-citation">
      {entry && (
        <>
          <cite>{entry.url ? <a href={entry.url}>{entry.citation}</a> : entry.citation}</cite>
          <CopyButton text={entry.bibtex}>Copy BibTeX</CopyButton>
        </>
      )}
    </div>
  );
}
