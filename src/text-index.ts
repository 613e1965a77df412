import { chooseEncoder, type LanguageOptions, shippedLanguages } from "@clsts/languages";
import { type Encoder, loadScorer, weighted } from "@clsts/scorers";
import * as core from "@clsts/search";
import { assertStrings } from "./encode-sides.js";
import type { SearchOptions } from "./search.js";

type Language = NonNullable<LanguageOptions["from"]>;

export interface BuildIndexOptions extends Omit<core.BuildOptions, "encoder"> {
  /** The texts' language tag or pack. */
  from: Language;
}

/** A corpus that is searched again and again without being encoded again. */
export interface Index extends Omit<core.Index, "search"> {
  /** For each query, its closest texts, best first. `to` is needed only for a pack of your own. */
  search(queries: readonly string[], options?: SearchOptions): Promise<core.IndexMatch[][]>;
}

/** The bytes of an index, as `clsts index` writes them. */
export async function buildIndex(
  entries: core.IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  return core.buildIndex(entries, { ...options, encoder: await encoderOf(options?.from) });
}

/** A copy of `index` that also has `entries`. Their lines count on from its highest. */
export async function extendIndex(
  index: Uint8Array,
  entries: core.IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  return core.extendIndex(index, entries, { ...options, encoder: await encoderOf(options?.from) });
}

/**
 * Opens an index from its bytes or its URL, which in Node may be a `file:` URL.
 *
 * @example
 * const index = await openIndex(await buildIndex(["The dog is asleep"], { from: "en" }));
 * const [[best]] = await index.search(["Der Hund schläft"]);
 */
export async function openIndex(
  source: core.IndexSource,
  { signal }: core.OpenIndexOptions = {},
): Promise<Index> {
  return inLanguages(await core.openIndex(source, { signal }));
}

function inLanguages(index: core.Index): Index {
  return {
    ...index,
    async search(queries, options = {}) {
      const { scorer: wanted, top, exact, signal, onProgress, onWarning } = options;
      const side = { texts: queries, name: "The list of queries" };
      assertStrings(side);
      const scorer = typeof wanted === "object" ? wanted : await loadScorer({ name: wanted });
      const from = await chooseEncoder(side, options);
      const { language } = index.pack;
      const loadsPack = (exact || scorer !== weighted) && shippedLanguages.includes(language);
      const target = options.to ?? (loadsPack ? language : undefined);
      const to = target === undefined ? undefined : await encoderOf(target);
      const settings = { from, to, scorer, top, exact, signal, onProgress, onWarning };
      return (await index.search(queries, settings)).matches;
    },
  };
}

function encoderOf(from: Language | undefined): Promise<Encoder> {
  if (from !== undefined) return chooseEncoder({ texts: [], name: "The corpus" }, { from });
  const message = 'An index needs the language of its texts, as in { from: "en" }.';
  throw Object.assign(new TypeError(message), { code: "CLSTS_INVALID_OPTION" });
}
