import { memo, useEffect, useRef, useState } from "react";
import { Swatch } from "../../chart";
import { canDoWithout, duplicateDesign, hideDesign, removeDesign } from "../../core/document/designs";
import type { Design, Scene } from "../../core/engine";
import { Menu, type MenuItem } from "../../ui";
import { LIMITS, selectDesign, useOutline } from "../state";

interface Props {
  index: number;
  /** As the core last gave them. */
  ownName?: string;
  summary?: string;
}

export const DesignRow = memo(function DesignRow({ index, ownName, summary }: Props) {
  const { scene, editScene } = useOutline();
  const design = scene.designs[index] as Design;
  const [renaming, setRenaming] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const name = design.name || ownName || "New design";
  const isBaseline = index === (scene.baseline ?? 0);
  const edit = (recipe: (draft: Scene) => void) => () => editScene(recipe);

  function rename(typed: string | undefined) {
    setRenaming(false);
    if (typed === undefined || typed.trim() === name) return;
    editScene((draft) => Object.assign(draft.designs[index] as Design, { name: typed.trim() }));
  }

  const isNeeded = !canDoWithout(scene, index);
  const items: MenuItem[] = [
    { label: "Rename", onSelect: () => setRenaming(true) },
    {
      label: "Duplicate",
      disabled: scene.designs.length >= LIMITS.designs,
      onSelect: edit((draft) => duplicateDesign(draft, index)),
    },
    {
      label: "Use as the baseline",
      disabled: isBaseline,
      onSelect: edit((draft) => Object.assign(draft, { baseline: index })),
    },
    {
      label: design.hidden ? "Show" : "Hide",
      disabled: !design.hidden && isNeeded,
      onSelect: edit((draft) => hideDesign(draft, index, !design.hidden)),
    },
    { label: "Remove", startsGroup: true, disabled: isNeeded, onSelect: edit((draft) => removeDesign(draft, index)) },
  ];
  const remark = design.hidden ? "hidden" : isBaseline && scene.designs.length > 1 && "baseline";
  return (
    <li className="design" data-hidden={design.hidden || undefined}>
      <button
        ref={button}
        type="button"
        className="design-pick"
        title={summary ? `${name}\n${summary}` : name}
        aria-pressed={index === (scene.selected ?? 0)}
        onClick={edit((draft) => selectDesign(draft, index))}
        onDoubleClick={() => setRenaming(true)}
      >
        <Swatch style={design.style} />
        <span className="design-name">{name}</span> {remark && <span className="note">{remark}</span>}
      </button>
      {renaming && <NameEntry name={name} onDone={rename} onKeyboardDone={() => button.current?.focus()} />}
      <Menu label={`Options for ${name}`} icon="more" items={items} />
    </li>
  );
});

interface EntryProps {
  name: string;
  /** `undefined` keeps the name; empty text gives back the automatic one. */
  onDone(typed: string | undefined): void;
  onKeyboardDone(): void;
}

function NameEntry({ name, onDone, onKeyboardDone }: EntryProps) {
  const input = useRef<HTMLInputElement>(null);
  const cancelled = useRef(false);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <input
      ref={input}
      type="text"
      className="input design-entry"
      aria-label="Name of the design"
      placeholder="Automatic name"
      defaultValue={name}
      maxLength={LIMITS.typedNameCharacters}
      onBlur={(event) => onDone(cancelled.current ? undefined : event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        cancelled.current = event.key === "Escape";
        onKeyboardDone();
      }}
    />
  );
}
