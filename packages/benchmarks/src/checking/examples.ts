// What `check` suspects in the tuning catalogues, once faults are planted in them.
import { join } from "node:path";
import { type Entry, Siblings } from "@clsts/check";
import type { WeighedSuspicion } from "@clsts/check/internal";
import { type DamagedEntry, plantDamage } from "./damage.js";
import { findingsOf } from "./findings.js";
import {
  debianCatalogue,
  PACKAGES,
  PLANTED_LANGUAGES,
  parallelCatalogue,
  projectCatalogues,
} from "./sets.js";

/** Each catalogue is read in the planted languages and in a few of these, by turns. */
const OTHER_LANGUAGES =
  "it zh pl fi ko nl cs pt uk hu sv id vi el ar ro he da bg ca hr lt th fa sk hi nb sl et gl".split(
    " ",
  );
const OTHERS_EACH = 6;
const PROSE = "flores-dev";
/** One file in so many is checked in small pieces, in which the catalogue gives little evidence. */
const SMALL = { every: 6, entries: 12 };

export interface Example {
  readonly catalogue: string;
  readonly language: string;
  readonly isProse: boolean;
  readonly isSmall: boolean;
  readonly entry: DamagedEntry;
  readonly suspicions: readonly WeighedSuspicion[];
}

class Listener extends Siblings {
  readonly heard = new Map<Entry, readonly WeighedSuspicion[]>();

  override hear(entry: Entry, _: string, suspicions: readonly WeighedSuspicion[] | string): void {
    if (typeof suspicions !== "string") this.heard.set(entry, suspicions);
  }
}

export async function* gatherExamples(data: string): AsyncGenerator<Example> {
  const catalogues = [
    ...PACKAGES.tuning.map(debianCatalogue),
    ...projectCatalogues(data),
    parallelCatalogue(join(data, "tuning", PROSE)),
  ];
  // A second round has other faults, and other languages.
  for (const [turn, { name, read }] of [...catalogues, ...catalogues].entries()) {
    const others = Array.from(
      { length: OTHERS_EACH },
      (_, at) => OTHER_LANGUAGES[(turn * OTHERS_EACH + at) % OTHER_LANGUAGES.length],
    );
    for (const [at, language] of [...PLANTED_LANGUAGES, ...others].entries()) {
      const entries = plantDamage(await read(language), language, 1000 + 100 * turn + at);
      const isSmall = (turn + at) % SMALL.every === 0;
      const size = isSmall ? SMALL.entries : entries.length;
      const listener = new Listener();
      for (let start = 0; start < entries.length; start += size)
        await findingsOf(entries.slice(start, start + size), language, listener);
      for (const entry of entries) {
        const suspicions = listener.heard.get(entry) ?? [];
        yield { catalogue: name, language, isProse: name === PROSE, isSmall, entry, suspicions };
      }
    }
  }
}
