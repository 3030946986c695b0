/** What is on screen but no part of the document, so that it stays out of links and of undo. */

import type { Chart, PointSet } from "../../chart";
import { signal } from "../../core/document/signal";
import type { AirtollDocument, Metric, Opened, ParameterPath } from "../../core/engine";
import type { Tone } from "../../ui";

export type EndName = "sender" | "receiver" | "accessPoint";

export type DialogRequest =
  /** `design` is an index into the scene's designs. */
  | { name: "working"; metric: Metric; design: number }
  | { name: "hardware"; end: EndName }
  | { name: "overlay" }
  | { name: "export"; chart?: Chart }
  | { name: "help" }
  | { name: "marking" }
  | { name: "table" }
  | { name: "scenes" }
  | { name: "share" };

export const dialog = signal<DialogRequest | undefined>(undefined);
export const openDialog = (request: DialogRequest) => dialog.set(request);
export const closeDialog = () => dialog.set(undefined);

/** Whether lecture mode has replaced the page. */
export const presenting = signal(false);

/** Whether the steps of a lesson or a lab open in the whole explorer, for their author. */
export const editingLesson = signal(false);

/** Whether the explorer shows every control, for the author of a scene that has chosen only some. */
export const allControls = signal(false);

/** The control that the user has asked to be taken to. */
export const soughtControl = signal<ParameterPath | undefined>(undefined);

/** Whether a pointer is down on a control, which the others' hints must not push away. */
export const controlInHand = signal(false);

/** The simulator's points for the current plots, by metric. */
export const simulatedPoints = signal<Readonly<Record<string, readonly PointSet[] | undefined>>>({});

export interface Message {
  text: string;
  tone: Tone;
}

const MOST_MESSAGES = 4;
export const messages = signal<readonly Message[]>([]);

/** Shows a notice under the header until it is dismissed. */
export function notify(text: string, tone: Tone = "info"): void {
  const others = messages.get().filter((message) => message.text !== text);
  messages.set([...others, { text, tone }].slice(-MOST_MESSAGES));
}

/** Shows what the core had to say about a document that it opened, and hands the document on. */
export function announced({ document, notices }: Opened): AirtollDocument {
  for (const notice of notices) notify(notice, "warning");
  return document;
}

export function dismiss(text: string): void {
  messages.set(messages.get().filter((message) => message.text !== text));
}

/** Leaves only the errors. */
export function dismissRemarks(): void {
  messages.set(messages.get().filter(({ tone }) => tone === "error"));
}
