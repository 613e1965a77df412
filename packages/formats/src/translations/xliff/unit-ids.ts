import type { Tally } from "../tally.js";
import type { Translation } from "../unit.js";
import { uniqueNames } from "../xml/unique-names.js";

/** Gives each unit an id that no other has, and counts those that could not keep their own. */
export function unitIds(
  changed: Tally,
  makeValid = (id: string) => id,
): (unit: Translation) => string {
  const unique = uniqueNames();
  return ({ id }) => {
    // A parser's string is a view of a long piece of the file, which only a copy lets go.
    const written = unique(id && structuredClone(makeValid(id)));
    if (id && written !== id) changed.add("ids that were repeated or not valid");
    return written;
  };
}
