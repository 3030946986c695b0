import type { Problem } from "./generated/types";

/** A refusal by the core. `field` is a dotted path into the request, and empty when no one field is at fault. */
export class CoreError extends Error implements Problem {
  readonly field: string;

  constructor({ field, message }: Problem) {
    super(message);
    this.name = "CoreError";
    this.field = field;
  }
}

/** The core could not run at all, whatever the request. */
export class EngineError extends CoreError {
  constructor(message: string) {
    super({ field: "", message });
    this.name = "EngineError";
  }
}

export function toProblem(error: unknown): Problem {
  if (error instanceof CoreError) return { field: error.field, message: error.message };
  return { field: "", message: error instanceof Error ? error.message : String(error) };
}
