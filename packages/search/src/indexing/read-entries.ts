import { coverage, type Encoder, type Reader } from "@clsts/scorers";
import { addPart } from "../corpus/corpus.js";
import { describerFor } from "../layout/texts.js";
import { checkLengths } from "../limits.js";
import {
  addEntry,
  type Collection,
  checkSpace,
  createCollection,
  placeOfLanguage,
} from "./collection.js";
import { encodeEach, sampleOf } from "./encoding.js";
import { type CheckedEntry, type IndexEntries, runsOf } from "./entries.js";
import { cutIntoPassages } from "./passages.js";

/** About this many characters are encoded at once. As objects, they take far more room than in columns. */
const BATCH_CHARACTERS = 2 ** 21;

export interface ReadOptions {
  signal?: AbortSignal;
  /** Is told how many entries are done, from time to time. A stream has no total. */
  onProgress?: (done: number) => void;
}

/** Entries that are ready to join an index. */
export interface Addition {
  readonly collection: Collection;
  /** The mean over their passages of the share of words that are known. */
  readonly coverage: number;
}

/** Fills an empty collection with entries. `known` is the one that they will join, whose languages are a prior. */
export async function readEntries(
  entries: IndexEntries,
  reader: Reader,
  known: Pick<Collection, "languages" | "space">,
  { signal, onProgress }: ReadOptions,
  collection = createCollection(),
): Promise<Addition> {
  const { corpus } = collection;
  let [covered, passageCount] = [0, 0];

  function note({ space, checksum }: Encoder, tag: string): void {
    checkSpace(collection.space ?? known.space, space, `the ${tag} texts`);
    collection.space = space;
    collection.languages[placeOfLanguage(collection, tag)].checksum = checksum;
  }

  async function add(
    batch: readonly CheckedEntry[],
    languages: readonly (string | null)[],
  ): Promise<void> {
    const passages = batch.flatMap(({ text }, entry) => {
      const language = languages[entry];
      if (language === null || text.trim() === "") return [];
      return cutIntoPassages(text, language).map(({ start, end }) => {
        return { entry, start, end, language, text: text.slice(start, end) };
      });
    });
    const encoded = await encodeEach(passages, reader, note);
    checkLengths(encoded, "corpus");
    const describe = describerFor(corpus.passages.words);
    let next = 0;
    for (const [entry, checked] of batch.entries()) {
      for (; passages[next]?.entry === entry; next++) {
        const { start, end } = passages[next];
        covered += coverage(encoded[next]);
        if (encoded[next].words.length === 0) continue;
        addPart(corpus, ...describe(encoded[next]), {
          entry: collection.entries.count,
          start,
          end,
        });
      }
      addEntry(collection, checked, placeOfLanguage(collection, languages[entry]));
    }
    passageCount += passages.length;
  }

  for await (const run of runsOf(entries)) {
    // Between runs, timers get their turn and an abort can arrive.
    if (collection.entries.count > 0) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const languages = await settleLanguages(run, reader, [
      ...known.languages,
      ...collection.languages,
    ]);
    for (const range of batchesOf(run)) await add(run.slice(...range), languages.slice(...range));
    onProgress?.(collection.entries.count);
  }
  signal?.throwIfAborted();
  return { collection, coverage: covered / (passageCount || 1) };
}

function* batchesOf(run: readonly CheckedEntry[]): Generator<[start: number, end: number]> {
  for (let start = 0, end = 0; start < run.length; start = end) {
    for (let size = 0; end < run.length && size < BATCH_CHARACTERS; end++)
      size += run[end].text.length;
    yield [start, end];
  }
}

async function settleLanguages(
  run: readonly CheckedEntry[],
  reader: Reader,
  others: Collection["languages"],
): Promise<(string | null)[]> {
  const counts = new Map<string, number>();
  const count = (tag: string | null | undefined, texts: number) =>
    tag && counts.set(tag, (counts.get(tag) ?? 0) + texts);
  for (const { tag, count: texts } of others) count(tag, texts);
  for (const { language } of run) count(language, 1);
  const open = run.filter(({ language }) => !language).map(({ text }) => sampleOf(text));
  const detected = open.length > 0 ? await reader.detect(open, counts) : [];
  let next = 0;
  return run.map(({ language }) => language ?? detected[next++]);
}
