// XLIFF 1.2 has ten states, and 2.0 has four.
import type { Translation } from "../unit.js";

const REVIEWED = { xliff: "signed-off", xliff2: "reviewed" };
const DRAFT = { xliff: "needs-review-translation", xliff2: "initial" };

/** The state of a translation, as near to its own as the version allows. */
export function stateIn(version: "xliff" | "xliff2", { state = "", fuzzy }: Translation): string {
  if (fuzzy) return version === "xliff" && isDraft(state) ? state : DRAFT[version];
  if (state === REVIEWED.xliff || state === REVIEWED.xliff2) return REVIEWED[version];
  return state === "final" || (version === "xliff" && state.startsWith("x-"))
    ? state
    : "translated";
}

/** Of the states of XLIFF 1.2. */
export function isDraft(state: string): boolean {
  return /^(new$|needs-)/.test(state);
}
