/** A question as one student meets it. An answer keeps this, since its author may change the lab afterwards. */

import { formatSetting } from "../../chart/format";
import { givenValue } from "../document/parameters";
import type { Catalog, ParameterPath, Scene } from "../engine";
import { inSentence, parameterAxis } from "../figure";
import type { Answer } from "./answers";

type Asked = Pick<Answer, "question" | "inputs">;

export function askedIn(variant: Scene): Asked {
  const inputs = (variant.ask?.vary ?? []).map(({ parameter }) => [parameter, Number(givenValue(variant, parameter))]);
  return { question: variant.ask?.question, inputs: Object.fromEntries(inputs) };
}

/** "payload 73 B, nodes 5". */
export function describeInputs({ inputs = {} }: Asked, catalog: Catalog): string {
  const phrases = Object.entries(inputs).map(([path, value]) => {
    const { label, unit } = parameterAxis(catalog, path as ParameterPath);
    return `${inSentence(label)} ${formatSetting(value, unit)}`;
  });
  return phrases.join(", ");
}

export const ownInputs = (variant: Scene, catalog: Catalog) => describeInputs(askedIn(variant), catalog);

export const isReworded = (variant: Scene, { question }: Asked = {}) =>
  question !== undefined && question !== variant.ask?.question;

const listed = (inputs = {}) => Object.entries(inputs).sort().join();

export const hadOtherInputs = (variant: Scene, { inputs }: Asked = {}) =>
  inputs !== undefined && listed(inputs) !== listed(askedIn(variant).inputs);
