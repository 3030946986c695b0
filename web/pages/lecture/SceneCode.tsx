import { attempt } from "../../core/document/attempt";
import { embeddedScene } from "../../core/document/embeddedScene";
import { oneScene, savedScene } from "../../core/document/scenes";
import { QrCode } from "../../dialogs/share/QrCode";
import { isPrivate } from "../../dialogs/share/site";
import { iframeSnippet } from "../../dialogs/share/snippets";
import { linkTo, openDialog, siteAddress, useScene } from "../../scene/state";
import { Button, CopyButton, Notice } from "../../ui";

/** The scene on show and no other, which keeps the code coarse enough to scan from the back row. */
export function SceneCode({ onClose }: { onClose(): void }) {
  const { document, scene } = useScene();
  const { title } = document;
  // A question goes to the room unanswered.
  const alone = oneScene({ ...document, saved: undefined }, scene.step ? savedScene(document) : scene);
  const site = siteAddress();
  const { text: link, problem } = attempt(() => linkTo(alone, site));
  const { text: embed } = attempt(() =>
    iframeSnippet(embeddedScene(document, scene), site, scene.caption || title || "Airtoll"),
  );
  function share() {
    onClose();
    openDialog({ name: "share" });
  }
  if (!link) return <Notice tone="warning">{problem}</Notice>;
  return (
    <div className="lecture-code">
      <QrCode link={link} />
      <div className="stack">
        <p>
          It leads to{" "}
          <a href={link} target="_blank" rel="noreferrer">
            this scene on {new URL(site).host || "this computer"}
          </a>
          .
        </p>
        {isPrivate(site) && (
          <Notice tone="warning">Only this computer can open that. Give your course’s address under Share.</Notice>
        )}
        <CopyButton text={link}>Copy the link</CopyButton>
        {embed && <CopyButton text={embed}>Copy the embed</CopyButton>}
        <Button variant="quiet" onClick={share}>
          Share…
        </Button>
      </div>
    </div>
  );
}
