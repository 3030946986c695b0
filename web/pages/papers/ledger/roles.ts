import type { ClaimRole } from "../../../core/engine";

/** In the order in which a ledger shows them. */
export const ROLES: readonly { role: ClaimRole; title: string; meaning: string }[] = [
  {
    role: "derivable",
    title: "Derivable figures",
    meaning: "They follow from the inputs, so they can test a model, unless they only repeat the paper's arithmetic.",
  },
  {
    role: "inconsistent",
    title: "Inconsistencies",
    meaning: "The paper's own numbers contradict them. We show them beside ours, and tune nothing to them.",
  },
  {
    role: "input",
    title: "Inputs",
    meaning: "Measurements and settings. A model is built from them, so matching them proves nothing.",
  },
];
