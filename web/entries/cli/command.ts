import type { ParseArgsConfig } from "node:util";
import { CoreError, toProblem } from "../../core/engine";

export interface Invocation {
  /** What follows the command's name, without the options. */
  operands: string[];
  options: Record<string, string | boolean | (string | boolean)[] | undefined>;
}

/** One of `airtoll`'s commands. It prints its result, and throws a `CoreError` or an `Error` to refuse. */
export interface Command {
  /** Such as `eval FILE [--simulate]`. */
  usage: string;
  summary: string;
  /** Options and examples, printed by `airtoll COMMAND --help`. */
  details: string;
  /** How many operands it takes. */
  operands: number;
  options: NonNullable<ParseArgsConfig["options"]>;
  run(invocation: Invocation): Promise<void>;
}

/** For a `catch`: a refused field that came from an option is named as that option. */
export function asOption(options: Invocation["options"]): (error: unknown) => never {
  return (error) => {
    const { field, message } = toProblem(error);
    throw new CoreError({ field: Object.hasOwn(options, field) ? `--${field}` : field, message });
  };
}
