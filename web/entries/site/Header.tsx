import { openDialog, type Page, PageLink, presenting, useRoute } from "../../scene/state";
import { Button } from "../../ui";

export const PAGE_NAMES: Record<Page, string> = {
  explore: "Explore",
  frame: "Frame",
  papers: "Papers",
  lessons: "Lessons",
  models: "Models",
};

export function Header({ hasDocument }: { hasDocument: boolean }) {
  const current = useRoute().page;
  return (
    <header className="header">
      <Button className="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the page
      </Button>
      <span className="wordmark">Airtoll</span>
      <p className="purpose">See what security costs a wireless link</p>
      <nav aria-label="Pages">
        {(Object.entries(PAGE_NAMES) as [Page, string][]).map(([page, name]) => (
          <PageLink key={page} page={page} aria-current={page === current ? "page" : undefined}>
            {name}
          </PageLink>
        ))}
      </nav>
      <div className="header-actions">
        <Button variant="quiet" disabled={!hasDocument} onClick={() => openDialog({ name: "help" })}>
          Help
        </Button>
        <Button
          variant="quiet"
          className="header-scenes"
          title="Save scenes for a lecture or a lesson"
          disabled={!hasDocument}
          onClick={() => openDialog({ name: "scenes" })}
        >
          Scenes
        </Button>
        <Button variant="quiet" title="Lecture mode (P)" disabled={!hasDocument} onClick={() => presenting.set(true)}>
          Present
        </Button>
        <Button variant="primary" disabled={!hasDocument} onClick={() => openDialog({ name: "share" })}>
          Share
        </Button>
      </div>
    </header>
  );
}
