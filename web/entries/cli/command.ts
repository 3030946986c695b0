import { extname } from "node:path";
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
  /** Its last operand may be repeated. */
  takesMore?: boolean;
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

export function oneOf<Key extends string>(what: string, given: unknown, table: Record<Key, unknown>): Key {
  if (Object.hasOwn(table, `${given}`)) return given as Key;
  throw new Error(`${what} must be one of ${Object.keys(table).join(", ")}; "${given}" is not.`);
}

export const extensionOf = (path: string) => extname(path).slice(1).toLowerCase();

/** By `--format`, or else by the output's extension. Standard output has none, and takes the `usual` format. */
export function formatOf<Key extends string>(
  output: string,
  { format }: Invocation["options"],
  formats: Record<Key, unknown>,
  usual: NoInfer<Key>,
): Key {
  if (format !== undefined) return oneOf("--format", format, formats);
  return output === "-" ? usual : oneOf("The output's extension", extensionOf(output), formats);
}
