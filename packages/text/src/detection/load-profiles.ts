import { fold } from "../fold.js";
import { catalogue } from "../languages/catalogue.js";
import { foldWith } from "../rules/fold-with.js";
import { rulesFor } from "../rules/rules-for.js";
import { Tally } from "./tally.js";

let loaded: Promise<Tally> | undefined;

/** A tally over the catalogue's languages. The profiles are imported by the first call. */
export function loadTally(): Promise<Tally> {
  loaded ??= createTally(() => false).catch((error) => {
    // A download that failed may well work the next time.
    loaded = undefined;
    throw error;
  });
  return loaded;
}

/** A new tally over the catalogue's languages, each with its profile or only a sketch of it. */
export async function createTally(isSketch: (tag: string) => boolean): Promise<Tally> {
  const { loadCosts } = await import("./stored-costs.js");
  const candidates = catalogue.map(async ({ tag, scripts }) => {
    return { tag, scripts, costs: await loadCosts(tag, isSketch(tag)), fold: lazyFold(tag) };
  });
  return new Tally(await Promise.all(candidates));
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
