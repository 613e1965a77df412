import { chooseEncoder, type Language, shippedLanguages } from "@clsts/languages";
import { type Encoder, weighted } from "@clsts/scorers";
import * as core from "@clsts/search";
import { assertOptions, sideOfTexts, typeError } from "./arguments.js";
import { chooseScorer } from "./scoring.js";
import { SEARCH_OPTIONS, type SearchOptions } from "./search.js";

export interface BuildIndexOptions extends Omit<core.BuildIndexOptions, "encoder"> {
  /** The texts' language tag or pack. They may be a stream, so it is never detected. */
  from: Language;
}

/** A corpus that is searched again and again without being encoded again. */
export interface Index extends Omit<core.Index, "search"> {
  /** As {@link search}, over the index's texts. `to` is needed only for a pack of your own. */
  search(queries: readonly string[], options?: SearchOptions): Promise<core.IndexMatch[][]>;
}

/**
 * The bytes of an index, as `clsts index` writes them.
 *
 * @throws `CLSTS_INVALID_TEXT`, `CLSTS_TEXT_TOO_LONG`, `CLSTS_INVALID_OPTION` or `CLSTS_UNKNOWN_LANGUAGE`.
 */
export async function buildIndex(
  entries: core.IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  return core.buildIndex(entries, await withEncoder(options));
}

/**
 * A copy of `index` that also has `entries`. Their lines count on from its highest.
 *
 * @throws As {@link buildIndex} and {@link openIndex} do, and if `from` is not the index's pack.
 */
export async function extendIndex(
  index: Uint8Array,
  entries: core.IndexEntries,
  options: BuildIndexOptions,
): Promise<Uint8Array> {
  return core.extendIndex(index, entries, await withEncoder(options));
}

/**
 * Opens an index from its bytes or its URL, which in Node may be a `file:` URL.
 *
 * @example
 * const index = await openIndex(await buildIndex(["The dog is asleep"], { from: "en" }));
 * const [[best]] = await index.search(["Der Hund schläft"]);
 *
 * @throws An error with a `CLSTS_` code if the source cannot be read or is not a whole index.
 */
export async function openIndex(
  source: core.IndexSource,
  options: core.OpenIndexOptions = {},
): Promise<Index> {
  assertOptions(options, { signal: true });
  const index = await core.openIndex(source, options);
  return { ...index, search: (queries, settings = {}) => searchIndex(index, queries, settings) };
}

async function searchIndex(
  index: core.Index,
  queries: readonly string[],
  options: SearchOptions,
): Promise<core.IndexMatch[][]> {
  assertOptions(options, SEARCH_OPTIONS);
  const scorer = await chooseScorer(options);
  const from = await chooseEncoder(sideOfTexts(queries, "The list of queries"), options);
  // The default search needs only what the index holds, so it spares a page the second pack.
  const { language } = index.pack;
  const loadsPack = (options.exact || scorer !== weighted) && shippedLanguages.includes(language);
  const target = options.to ?? (loadsPack ? language : undefined);
  const to = target === undefined ? undefined : await encoderOf(target);
  return (await index.search(queries, { ...options, from, to, scorer })).matches;
}

async function withEncoder(options: BuildIndexOptions): Promise<core.BuildIndexOptions> {
  if (options?.from === undefined) {
    const message = 'An index needs the language of its texts, as in { from: "en" }.';
    throw typeError("CLSTS_INVALID_OPTION", message);
  }
  assertOptions(options, { from: true, signal: true, onProgress: true });
  const { from, signal, onProgress } = options;
  signal?.throwIfAborted();
  return { encoder: await encoderOf(from), signal, onProgress };
}

function encoderOf(language: Language): Promise<Encoder> {
  return chooseEncoder({ texts: [], name: "The corpus" }, { from: language });
}
