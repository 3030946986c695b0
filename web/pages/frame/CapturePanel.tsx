import { useState } from "react";
import { type CaptureRequest, useCall } from "../../core/engine";
import { SHELLS, type Shell, tsharkCommand } from "../../core/export/tshark";
import { countBytes } from "../../scene/views/frame/bytes";
import { Button, CopyButton, download, Notice, Panel, Select } from "../../ui";

const FILE_NAME = "airtoll.pcap";

const SHELL_OPTIONS = (Object.keys(SHELLS) as Shell[]).map((value) => ({ value, label: SHELLS[value].label }));

export function CapturePanel({ request }: { request: CaptureRequest }) {
  const { value: capture, problem, pending } = useCall("captureFrames", request);
  const [shell, setShell] = useState<Shell>(navigator.userAgent.includes("Windows") ? "powershell" : "posix");
  if (problem) return <Notice tone="error">{problem.message}</Notice>;
  if (!capture) return null;
  const command = tsharkCommand(FILE_NAME, capture, shell);
  const save = () => download(FILE_NAME, Uint8Array.from(capture.pcap), "application/vnd.tcpdump.pcap");
  const offer = capture.decrypts
    ? `This command gives Wireshark the ${capture.passphrase ? "passphrase" : "key"}. `
    : "";
  const which = capture.passphrase ? "under the handshake’s key" : "starting with the one above";
  return (
    <Panel
      title="Check it with Wireshark"
      lede={`${capture.frames} frames of ${countBytes(capture.frameBytes)}, ${which}. ${offer}${capture.reading}`}
    >
      <pre>{command}</pre>
      <div className="row">
        <Button variant="primary" icon="download" disabled={pending} onClick={save}>
          Download the pcap
        </Button>
        <CopyButton text={command}>Copy the command</CopyButton>
        <Select inline label="For" value={shell} options={SHELL_OPTIONS} onChange={setShell} />
      </div>
    </Panel>
  );
}
