import { fillDesigns } from "../../core/document/designs";
import type { ParameterPath } from "../../core/engine";
import { Button, Menu, type MenuItem } from "../../ui";
import { useControl } from "../controls/useControl";
import { addDesign, isFree, LIMITS, openDialog, selectedDesign, useNetwork, useReading, useScene } from "../state";
import { DesignRow } from "./DesignRow";
import { including, KINDS_OF_HARDWARE } from "./fills";
import "./designs.css";

export function DesignList() {
  const { scene, editScene } = useScene();
  const network = useNetwork();
  const read = useReading().value?.designs;
  const isFull = scene.designs.length >= LIMITS.designs;
  const items: MenuItem[] = [
    {
      label: "This suite on every kind of hardware",
      detail: "Replaces the list with eight, each at its own clock.",
      ...useFill("sender.hardware", KINDS_OF_HARDWARE),
    },
    {
      label: "Every suite on this hardware",
      detail: "Replaces the list with the eight that best fit this network. Choose ranks them all.",
      ...useFill("suite.id", network?.suites ?? []),
    },
    {
      label: "Your own measurements…",
      detail: "Lay a CSV file or spreadsheet over a plot.",
      startsGroup: true,
      onSelect: () => openDialog({ name: "overlay" }),
    },
  ];
  return (
    <div>
      <div className="designs-head">
        <h2>Designs</h2>
        <Button
          variant="quiet"
          icon="add"
          aria-label="Add a design"
          title={isFull ? `A scene holds ${LIMITS.designs} designs` : "Add a design, starting from the selected one"}
          disabled={isFull}
          onClick={() => editScene((draft) => addDesign(draft, selectedDesign(draft).overrides))}
        >
          Add
        </Button>
        <Menu label="Compare" variant="quiet" items={items} />
      </div>
      <ul className="designs" aria-label="Designs">
        {scene.designs.map((_, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a design is known by its place in the scene
          <DesignRow key={index} index={index} ownName={read?.[index]?.name} summary={read?.[index]?.summary} />
        ))}
      </ul>
    </div>
  );
}

function useFill(path: ParameterPath, values: readonly unknown[]): Pick<MenuItem, "disabled" | "onSelect"> {
  const { scene, editScene } = useScene();
  const current = useControl(path)?.value;
  return {
    disabled: current === undefined || !isFree(scene, path),
    onSelect: () => editScene((draft) => fillDesigns(draft, path, including(values, current), current)),
  };
}
