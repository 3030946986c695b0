import type { ComponentType } from "react";
import type { PaperId } from "../../../core/engine";

/** The words round a paper. Every number of ours comes from the core, so none stands here. */
export interface Paper {
  id: PaperId;
  /** For the tabs. */
  topic: string;
  title: string;
  authors: string;
  question: string;
  idea: string;
  outcome: string;
  /** The suite to show on the Frame page. */
  suite: string;
  Diagram: ComponentType;
  Experiments: ComponentType;
}
