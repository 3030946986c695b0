import { PageLink } from "../../scene/state";
import { PAPERS } from "./content";
import { ROLES } from "./ledger/roles";

export function PaperIndex() {
  return (
    <>
      <header className="stack">
        <h1>Five papers, rerun</h1>
        <p className="lede">
          Airtoll's suites and hardware come from five studies of what wireless security costs. Each page reruns one
          paper's experiments in your browser, and sets its figures beside ours.
        </p>
      </header>
      <ul className="paper-cards">
        {PAPERS.map(({ id, title, authors, question, outcome, Diagram }) => (
          <li key={id} className="paper-card">
            <div className="paper-card-picture" aria-hidden="true">
              <Diagram />
            </div>
            <p className="note">{authors}</p>
            <h2>
              <PageLink page="papers" sub={id}>
                {title}
              </PageLink>
            </h2>
            <p>{question}</p>
            <p className="paper-card-outcome">{outcome}</p>
          </li>
        ))}
        <li className="paper-guide">
          <h2>Why there is no score</h2>
          <p>A paper's figures play three roles, and only one of them can test a model.</p>
          <dl>
            {ROLES.map(({ role, title, meaning }) => (
              <div key={role}>
                <dt>{title}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <p className="note">
            We have the papers' text but not their figures, so we draw only the numbers that they print, and never their
            curves.
          </p>
        </li>
      </ul>
    </>
  );
}
