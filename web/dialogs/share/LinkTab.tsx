import { useState } from "react";
import { attempt } from "../../core/document/attempt";
import { oneScene } from "../../core/document/scenes";
import type { AirtollDocument, Scene } from "../../core/engine";
import { linkTo, useScene } from "../../scene/state";
import { CopyButton, Notice, TextField, Toggle } from "../../ui";
import { QrCode } from "./QrCode";

export function LinkTab({ site, document }: { site: string; document: AirtollDocument }) {
  const scene = document.scenes[useScene().document.current ?? 0] as Scene;
  const [isAlone, setAlone] = useState(false);
  const { text: link, problem } = attempt(() => linkTo(isAlone ? oneScene(document, scene) : document, site));
  return (
    <>
      <p>The link holds the whole document, so it shows others the same numbers. Nothing is uploaded.</p>
      {document.scenes.length > 1 && <Toggle label="This scene only" checked={isAlone} onChange={setAlone} />}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {link && (
        <>
          <div className="share-link">
            <TextField label="Link" hideLabel value={link} readOnly code onChange={() => {}} />
            <CopyButton variant="primary" text={link}>
              Copy the link
            </CopyButton>
          </div>
          <QrCode link={link} />
        </>
      )}
    </>
  );
}
