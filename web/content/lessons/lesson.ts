import { numberAlongX } from "../../core/document/xAxis";
import type { AirtollDocument, LessonStep, ParameterPath, Scene } from "../../core/engine";

export interface Lesson {
  /** What it asks, in a line for the Lessons page. */
  about: string;
  document: AirtollDocument & { title: string };
}

interface Step extends Required<LessonStep> {
  control: ParameterPath;
  caption: string;
  scene: Scene;
}

/** Each step starts with its result covered, and with two controls: its own, and that of the x axis. */
export function lesson(title: string, about: string, steps: Step[]): Lesson {
  const scenes = steps.map(({ caption, scene, ...step }) => {
    const shown = [...new Set([step.control, numberAlongX(scene)])];
    return { caption, ...scene, controls: { shown }, hideResult: true, step };
  });
  return { about, document: { format: 1, model: 2, title, scenes } };
}

/** One sensor that has the channel to itself, and reports once a second. */
export function loneSensor(payloadBytes: number, hardware = "atmega644"): Scene["scenario"] {
  return {
    version: 1,
    sender: { hardware },
    receiver: { hardware: "arm9" },
    network: { kind: "wpan", nodes: 1 },
    traffic: { payloadBytes, packetsPerSecond: 1 },
  } as Scene["scenario"];
}

/** Fourteen sensors around a coordinator of the same make. */
export function star(clockMhz: number): Scene["scenario"] {
  const end = { hardware: "atmega644", clockMhz } as const;
  return {
    version: 1,
    sender: end,
    receiver: end,
    network: { kind: "wpan", nodes: 14 },
    traffic: { payloadBytes: 90, packetsPerSecond: 5 },
  };
}
