import { catalogue } from "../languages/catalogue.js";
import { foldWith } from "../rules/fold-with.js";
import { rulesFor } from "../rules/rules-for.js";
import { Tally } from "./tally.js";

let loaded: Promise<Tally> | undefined;

/** A tally over the catalogue's languages. The profiles are imported by the first call. */
export function loadTally(): Promise<Tally> {
  loaded ??= import("./profiles.json").then(({ default: profiles }) => {
    const costs: Record<string, string | undefined> = profiles.costs;
    return new Tally(
      catalogue.map(({ tag, scripts }) => ({
        tag,
        scripts,
        costs: costs[tag] ?? "",
        fold: foldWith(rulesFor(tag)),
      })),
    );
  });
  // A download that failed may well work the next time.
  loaded.catch(() => {
    loaded = undefined;
  });
  return loaded;
}
