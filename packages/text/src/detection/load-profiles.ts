import { fold } from "../fold.js";
import { catalogue } from "../languages/catalogue.js";
import { foldWith } from "../rules/fold-with.js";
import { rulesFor } from "../rules/rules-for.js";
import { Tally } from "./tally.js";

let loaded: Promise<Tally> | undefined;

/** A tally over the catalogue's languages. The profiles are imported by the first call. */
export function loadTally(): Promise<Tally> {
  loaded ??= createTally().catch((error) => {
    // A download that failed may well work the next time.
    loaded = undefined;
    throw error;
  });
  return loaded;
}

async function createTally(): Promise<Tally> {
  const { storedCosts } = await import("./stored-costs.js");
  return new Tally(
    catalogue.map(({ tag, scripts }) => {
      return { tag, scripts, costs: storedCosts[tag], fold: lazyFold(tag) };
    }),
  );
}

/** Most runs never fold Chinese, whose table takes a millisecond to make. */
function lazyFold(tag: string): (word: string) => string {
  const rules = rulesFor(tag);
  if (!rules?.fold.length) return fold;
  let own: ((word: string) => string) | undefined;
  return (word) => {
    own ??= foldWith(rules);
    return own(word);
  };
}
