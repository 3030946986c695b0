import type { ComponentProps } from "react";
import { closeDialog, useSignal } from "../../scene/state";
import { type DialogRequest, dialog } from "../../scene/state/screen";
import { Dialog, onDemand } from "../../ui";

const Working = onDemand(async () => (await import("../../dialogs/working/Working")).Working);
const HardwareEditor = onDemand(async () => (await import("../../dialogs/hardware/HardwareEditor")).HardwareEditor);
const OverlayImport = onDemand(async () => (await import("../../dialogs/overlay/OverlayImport")).OverlayImport);
const ExportPanel = onDemand(async () => (await import("../../dialogs/export/ExportPanel")).ExportPanel);
const Help = onDemand(async () => (await import("../../dialogs/help/Help")).Help);
const MarkingPanel = onDemand(async () => (await import("../../dialogs/marking/MarkingPanel")).MarkingPanel);
const ScenesPanel = onDemand(async () => (await import("../../dialogs/scenes/ScenesPanel")).ScenesPanel);
const SharePanel = onDemand(async () => (await import("../../dialogs/share/SharePanel")).SharePanel);

function describe(request: DialogRequest): Omit<ComponentProps<typeof Dialog>, "onClose"> {
  switch (request.name) {
    case "working":
      return {
        title: "The working",
        shape: "drawer",
        children: <Working metric={request.metric} design={request.design} />,
      };
    case "hardware":
      return { title: "Your own hardware", shape: "drawer", children: <HardwareEditor end={request.end} /> };
    case "overlay":
      return { title: "Add your measurements", children: <OverlayImport /> };
    case "export":
      return { title: "Export", shape: "wide", children: <ExportPanel chart={request.chart} /> };
    case "help":
      return { title: "Help", shape: "drawer", children: <Help /> };
    case "table":
      return { title: "Export the table", shape: "wide", children: <ExportPanel table /> };
    case "marking":
      return { title: "Mark answers", shape: "wide", children: <MarkingPanel /> };
    case "scenes":
      return { title: "Scenes", shape: "drawer", children: <ScenesPanel /> };
    case "share":
      return { title: "Share", children: <SharePanel /> };
  }
}

export function Dialogs() {
  const request = useSignal(dialog);
  return request && <Dialog key={request.name} {...describe(request)} onClose={closeDialog} />;
}
