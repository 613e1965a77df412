// What an index holds: its entries as they were given, and their passages as a corpus.

import { inputError } from "@clsts/errors";
import { addPart, type Corpus, createCorpus, removePart } from "../corpus/corpus.js";
import { damaged } from "../format/segment.js";
import { grow, withRoom } from "../layout/columns.js";
import { findRow, hashText, mix } from "../layout/keys.js";
import { fetchCells, fetchRow } from "../layout/paging.js";
import { surfaceAt } from "../layout/texts.js";
import { factsAt, rowOfWord } from "../layout/words.js";
import type { StoredEntry } from "./entries.js";
import { bytesAt, createStrings, type Strings, setString, stringAt } from "./strings.js";

const LAST_LINE = 2 ** 32 - 1;

export interface Entries {
  /** Removed ones included. */
  count: number;
  readonly texts: Strings;
  /** JSON, or empty for none. */
  readonly ids: Strings;
  readonly metadata: Strings;
  /** A hash of each one's id. */
  keys: Int32Array;
  /** 0 once it is removed. */
  lines: Uint32Array;
  /** Places in the collection's `languages`. */
  languages: Int32Array;
  /** Entry `e` has the corpus's parts from `partStarts[e]` up to the next. */
  partStarts: Int32Array;
  /** They are read on demand, and cannot change. */
  readonly isPartial: boolean;
}

/** A language as entries name it, or `null` for those that no pack fits. */
export interface LanguageUse {
  readonly tag: string | null;
  /** The entries that are in it. */
  count: number;
  /** That of the last pack that encoded any, if a pack did. */
  checksum?: string;
}

export interface Collection {
  readonly entries: Entries;
  readonly corpus: Corpus;
  readonly languages: LanguageUse[];
  /** The vectors' space, once any text is encoded. */
  space?: string;
  /** The highest line that it has had. */
  lastLine: number;
  /** The entries that are removed and still take room. */
  readonly removed: number[];
  /** Their parts. */
  removedParts: number;
}

/** An entry's strings may be UTF-8. */
interface NewEntry {
  readonly text: string | Uint8Array;
  readonly metadata: string | Uint8Array;
  readonly id: string;
  readonly line: number;
}

export function createCollection(): Collection {
  const entries = {
    count: 0,
    texts: createStrings(),
    ids: createStrings(),
    metadata: createStrings(),
    keys: new Int32Array(0),
    lines: new Uint32Array(0),
    languages: new Int32Array(0),
    partStarts: new Int32Array(1),
    isPartial: false,
  };
  return {
    entries,
    corpus: createCorpus(),
    languages: [],
    lastLine: 0,
    removed: [],
    removedParts: 0,
  };
}

export function sizeOf({ entries, removed }: Collection): number {
  return entries.count - removed.length;
}

/** A language's place in the collection's list, to which it is added if it is new. */
export function placeOfLanguage({ languages }: Collection, tag: string | null): number {
  const place = languages.findIndex((language) => language.tag === tag);
  return place >= 0 ? place : languages.push({ tag, count: 0 }) - 1;
}

/** Adds an entry. Its parts are those that the corpus has gained since the last one's. */
export function addEntry(collection: Collection, entry: NewEntry, language: number): void {
  const { entries, corpus } = collection;
  const at = entries.count;
  checkLine(entry.line);
  setString(entries.texts, at, entry.text);
  setString(entries.ids, at, entry.id);
  setString(entries.metadata, at, entry.metadata);
  entries.count++;
  if (at === entries.keys.length) grow(entries, ["keys", "lines", "languages"]);
  entries.partStarts = withRoom(entries.partStarts, at + 2);
  // Entries with no id would make one long chain.
  entries.keys[at] = entry.id ? hashText(entry.id) : mix(0, at);
  entries.lines[at] = entry.line;
  entries.languages[at] = language;
  entries.partStarts[at + 1] = corpus.parts.count;
  collection.languages[language].count++;
  collection.lastLine = Math.max(collection.lastLine, entry.line);
}

export function checkLine(line: number): void {
  if (line <= LAST_LINE) return;
  throw inputError("CLSTS_TOO_LARGE", `An index can have lines up to ${LAST_LINE}. Start another.`);
}

export function entryAt({ entries, languages }: Collection, at: number): StoredEntry {
  if (entries.isPartial) fetchEntry(entries, at);
  const [id, metadata] = [stringAt(entries.ids, at), stringAt(entries.metadata, at)];
  return {
    ...(id && { id: parse(id) }),
    line: entries.lines[at],
    text: stringAt(entries.texts, at),
    language: languages[entries.languages[at]].tag,
    ...(metadata && { metadata: parse(metadata) }),
  } as StoredEntry;
}

export function languageAt({ entries, languages }: Collection, at: number): string | null {
  fetchCells(entries.languages, at, at + 1);
  return languages[entries.languages[at]].tag;
}

function fetchEntry(entries: Entries, at: number): void {
  fetchRow(entries, at);
  for (const { starts, bytes } of [entries.texts, entries.ids, entries.metadata]) {
    fetchCells(starts, at, at + 2);
    fetchCells(bytes, starts[at], starts[at + 1]);
  }
}

/** Whether any entry has an id, in a collection that has had none removed. */
export function hasIds({ entries }: Collection): boolean {
  return entries.ids.starts[entries.count] > 0;
}

/** Opening an index does not read each entry's JSON. */
function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged("The index", "corrupted: an id or its metadata is not JSON");
  }
}

/** The entries that are not removed and have this id, as it is stored. */
export function entriesWithId({ entries }: Collection, id: string): number[] {
  const found: number[] = [];
  findRow(entries, hashText(id), (at) => {
    if (id && entries.lines[at] > 0 && stringAt(entries.ids, at) === id) found.push(at);
    return false;
  });
  return found;
}

export function removeEntry(collection: Collection, at: number): void {
  const { entries, corpus } = collection;
  for (let part = entries.partStarts[at]; part < entries.partStarts[at + 1]; part++) {
    removePart(corpus, part);
    collection.removedParts++;
  }
  entries.lines[at] = 0;
  collection.languages[entries.languages[at]].count--;
  collection.removed.splice(removedBefore(collection, at), 0, at);
}

/** How many removed entries come before this one. */
export function removedBefore({ removed }: Collection, at: number): number {
  let [low, high] = [0, removed.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (removed[middle] < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Copies the entries that `source` still has, with `offset` added to their lines. No text is encoded again. */
export function absorb(target: Collection, source: Collection, offset: number): void {
  const { entries, corpus } = source;
  const { passages, parts } = corpus;
  const rows = new Int32Array(passages.words.count).fill(-1);
  const rowOf = (word: number): number => {
    if (rows[word] < 0)
      rows[word] = rowOfWord(target.corpus.passages.words, factsAt(passages.words, word));
    return rows[word];
  };
  const languages = source.languages.map(({ tag, checksum }) => {
    const place = placeOfLanguage(target, tag);
    target.languages[place].checksum = checksum ?? target.languages[place].checksum;
    return place;
  });
  target.space ??= source.space;
  for (let at = 0; at < entries.count; at++) {
    if (entries.lines[at] === 0) continue;
    for (let part = entries.partStarts[at]; part < entries.partStarts[at + 1]; part++) {
      const passage = parts.passages[part];
      const members = passages.members.subarray(
        passages.starts[passage],
        passages.starts[passage + 1],
      );
      const place = {
        entry: target.entries.count,
        start: parts.starts[part],
        end: parts.ends[part],
      };
      addPart(target.corpus, members.map(rowOf), surfaceAt(passages, passage), place);
    }
    const [text, metadata] = [bytesAt(entries.texts, at), bytesAt(entries.metadata, at)];
    const entry = {
      text,
      metadata,
      id: stringAt(entries.ids, at),
      line: offset + entries.lines[at],
    };
    addEntry(target, entry, languages[entries.languages[at]]);
  }
  target.lastLine = Math.max(target.lastLine, offset + source.lastLine);
}

/** The collection without the room that its removed entries take. */
export function compacted(collection: Collection): Collection {
  if (collection.removed.length === 0) return collection;
  const fresh = createCollection();
  absorb(fresh, collection, 0);
  return fresh;
}

/** @throws `CLSTS_SPACE_MISMATCH` unless vectors of `space` can be compared with the collection's. */
export function checkSpace(own: string | undefined, space: string | undefined, what: string): void {
  if (own === undefined || space === undefined || own === space) return;
  throw inputError(
    "CLSTS_SPACE_MISMATCH",
    `The corpus is in the space "${own}" and ${what} in "${space}", so they cannot be compared. ` +
      'Move a pack into the other space with "clsts refit", or build an index again from its own ' +
      'texts ("clsts index OLD --out NEW").',
  );
}
