import { useState } from "react";
import { ownAddress } from "../../core/document/site";
import { recall, remember } from "../../core/document/storage";
import { TextField } from "../../ui";
import { hostedAddress, isPrivate } from "./site";

/** Asks a copy that others cannot reach where its links should lead, and remembers the answer. */
export function HostField({ onChange }: { onChange: (site: string) => void }) {
  const [typed, setTyped] = useState(() => recall("localStorage", "site") ?? "");
  const [isNeeded] = useState(typed !== "" || isPrivate(ownAddress()));
  if (!isNeeded) return null;
  return (
    <TextField
      label="Where your course hosts Airtoll"
      placeholder="https://example.edu/airtoll/"
      hint="This copy runs on your computer, so its links work only there. Give a hosted address for others to use."
      problem={typed.trim() && !hostedAddress(typed) ? "Give a web address that starts with https://." : undefined}
      value={typed}
      onChange={(text) => {
        const hosted = hostedAddress(text);
        setTyped(text);
        remember("localStorage", "site", hosted ?? "");
        onChange(hosted ?? ownAddress());
      }}
    />
  );
}
