import { type ReactNode, useRef } from "react";
import { Button } from "./Button";

interface Props {
  /** Names what is picked. */
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ label, onFiles, children, ...input }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input
        ref={picker}
        type="file"
        aria-label={label}
        hidden
        {...input}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file, once mended, can be picked again.
          target.value = "";
        }}
      />
    </>
  );
}
