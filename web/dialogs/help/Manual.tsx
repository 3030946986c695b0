import { type MouseEvent, useEffect, useMemo, useRef, useState } from "react";
import { Select } from "../../ui";
import { htmlOf, PAGES, targetOf, titleOf } from "./manualPages";

const OPTIONS = [...PAGES.keys()]
  .map((page) => ({ value: page, label: titleOf(page), group: page.startsWith("models/") ? "Models" : undefined }))
  .sort((a, b) => a.label.localeCompare(b.label));

export function Manual() {
  const [place, setPlace] = useState<{ page: string; anchor?: string }>({ page: "using.md" });
  const article = useRef<HTMLElement>(null);
  const html = useMemo(() => ({ __html: htmlOf(place.page) }), [place.page]);
  useEffect(() => {
    if (place.anchor === undefined) return;
    const heading = article.current?.querySelector<HTMLElement>(
      place.anchor ? `[data-anchor="${place.anchor}"]` : "h3",
    );
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
    heading?.scrollIntoView({ block: place.anchor ? "start" : "end" });
  }, [place]);

  function follow(event: MouseEvent) {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    const target = href && targetOf(href, place.page);
    if (!target) return;
    event.preventDefault();
    setPlace(target);
  }
  return (
    <>
      <Select inline label="Page" value={place.page} options={OPTIONS} onChange={(page) => setPlace({ page })} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the manual is our own text, fixed at build time */}
      <article ref={article} className="manual" onClick={follow} dangerouslySetInnerHTML={html} />
    </>
  );
}
