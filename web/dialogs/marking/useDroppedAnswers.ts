import { useEffect } from "react";
import { openDialog } from "../../scene/state";
import { addAnswerFiles } from "./answerFiles";

/** While `isOn`, files that are dropped anywhere on the page go to be marked, unless something there takes them. */
export function useDroppedAnswers(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const listening = new AbortController();
    const take = (event: DragEvent) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      addAnswerFiles([...event.dataTransfer.files]);
      openDialog({ name: "marking" });
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [isOn]);
}
