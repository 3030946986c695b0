import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { OPENING } from "../../content/presets/opening";
import { recall, remember } from "../../core/document/storage";
import { editingLesson, notify, useScene } from "../../scene/state";
import { Button, IconButton } from "../../ui";
import "./firstVisit.css";

const ANSWERED = "lessonOffered";

/** Offers the first lesson from the header, where it covers nothing. It keeps to the opening document. */
export function FirstVisit() {
  const { document: current, open } = useScene();
  const [answered, setAnswered] = useState(() => recall("localStorage", ANSWERED) !== undefined);
  const [header, setHeader] = useState<Element | null>(null);
  useEffect(() => setHeader(document.querySelector(".header-actions")), []);
  if (answered || !header || current.title !== OPENING.title) return null;

  function dismiss() {
    remember("localStorage", ANSWERED, "yes");
    setAnswered(true);
  }
  function accept() {
    import("../../content/lessons").then(
      ({ LESSONS: [first] }) => {
        dismiss();
        editingLesson.set(false);
        open(first.document);
      },
      () => notify("The lesson could not be loaded. Check the connection, and reload the page.", "error"),
    );
  }
  return createPortal(
    <div className="first-visit">
      <span>New here? Take five minutes on crypto against radio.</span>
      <Button variant="link" onClick={accept}>
        First lesson
      </Button>
      <IconButton icon="close" label="Dismiss the offer of a lesson" onClick={dismiss} />
    </div>,
    header,
  );
}
