import { type MouseEvent, useState } from "react";
import { attempt } from "../../core/document/attempt";
import { TextField } from "../../ui";
import { linkTo, useScene } from "../state";

/** Leads to the whole app, with every plot of the scene as the reader has left it. */
export function AppLink({ site }: { site: string }) {
  const { document } = useScene();
  const [isBlocked, setBlocked] = useState(false);
  const scenes = document.scenes.map(({ focus: _, ...scene }) => ({
    ...scene,
    controls: { ...scene.controls, embedded: undefined },
  }));
  // A document too large for a link still leads to the app.
  const link = attempt(() => linkTo({ ...document, scenes }, site)).text ?? site;

  // A sandbox without `allow-popups` swallows a plain click without a word.
  const openTab = (event: MouseEvent) => {
    event.preventDefault();
    const tab = window.open(link);
    if (tab) tab.opener = null;
    setBlocked(!tab);
  };

  return (
    <>
      <a href={link} target="_blank" rel="noopener" onClick={openTab}>
        Open in Airtoll, in a new tab
      </a>
      {isBlocked && (
        <div className="embed-address" role="status">
          <TextField
            label="This page blocks new tabs. Copy this address:"
            value={link}
            readOnly
            code
            onChange={() => {}}
          />
        </div>
      )}
    </>
  );
}
