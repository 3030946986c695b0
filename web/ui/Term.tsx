import { Fragment, memo, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { JARGON } from "./jargon";
import { placeBeside } from "./placeBeside";
import "./floating.css";

interface TermProps {
  /** By default, the glossary's line for the text inside. */
  explanation?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A word that explains itself on hover, focus and touch. */
export function Term({ explanation, className = "", children }: TermProps) {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const tip = useRef<HTMLSpanElement>(null);
  const [isAsked, setOpen] = useState(false);
  const [glossary, setGlossary] = useState<Readonly<Record<string, string>>>();
  const line = explanation ?? glossary?.[String(children)];
  const open = isAsked && line !== undefined;

  useEffect(() => {
    if (isAsked && !open) void import("./glossary").then(({ GLOSSARY }) => setGlossary(GLOSSARY));
  }, [isAsked, open]);

  // It listens from the moment that it shows, or a quick Escape would be lost.
  useLayoutEffect(() => {
    if (!open) return;
    const place = () => tip.current && anchor.current && placeBeside(tip.current, anchor.current);
    tip.current?.showPopover();
    place();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false), options);
    window.addEventListener("scroll", place, options);
    return () => listening.abort();
  }, [open]);

  return (
    <span onPointerEnter={() => setOpen(true)} onPointerLeave={(event) => setOpen(event.pointerType === "touch")}>
      <button
        ref={anchor}
        type="button"
        className={`term ${className}`}
        aria-describedby={open ? id : undefined}
        onFocus={() => setOpen(true)}
        onClick={(event) => event.currentTarget.focus()}
        onBlur={() => setOpen(false)}
      >
        {children}
      </button>
      {open && (
        <span ref={tip} id={id} role="tooltip" popover="manual" className="floating tooltip">
          {line}
        </span>
      )}
    </span>
  );
}

const ANY_JARGON = new RegExp(`\\b(${JARGON.join("|").replace(/[*.]/g, "\\$&")})(?![\\w*])`);

/** Running text in which the first use of each glossary word explains itself. */
export const Explained = memo(function Explained({ children }: { children: string }) {
  const pieces = children.split(ANY_JARGON);
  return pieces.map((piece, index) => {
    const isFirstUse = index % 2 === 1 && pieces.indexOf(piece) === index;
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence have no identity but their place
    return <Fragment key={index}>{isFirstUse ? <Term>{piece}</Term> : piece}</Fragment>;
  });
});
