// What is searched. All that a search reads of it depends only on the passages that it has now, and
// not on the order in which they came or on those that have gone.

import { inputError } from "@clsts/errors";
import type { EncodedText } from "@clsts/scorers";
import { countWords } from "@clsts/scorers/internal";
import { grow, withRoom } from "../layout/columns.js";
import { findRow } from "../layout/keys.js";
import type { Surface } from "../layout/surface.js";
import { addText, createTexts, describerFor, hasMembers, type Texts } from "../layout/texts.js";
import { makeRoomFor } from "../layout/words.js";
import { bandOf } from "./bands.js";
import { fetchPassage } from "./fetch.js";
import { createPostings, listOfStem, type Postings, post, stemOf } from "./postings.js";

/** The most that `selectHighest` can choose from. */
export const MAXIMUM_PASSAGES = 2 ** 24;

/** The owner of a part that was removed, and the end of a chain of copies. */
export const NONE = -1;

/** Each place where a passage stands: in an entry, from one offset of its text up to another. */
export interface Parts {
  count: number;
  passages: Int32Array;
  entries: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  /** The next part that has the same passage. */
  next: Int32Array;
}

export interface Corpus {
  /** Distinct passages, so that copies of one are not each other's rivals. */
  readonly passages: Texts;
  /** The passages that are not removed. */
  size: number;
  /** For each passage: its band, the parts that still have it, and the two ends of their chain. */
  bands: Uint8Array;
  copies: Int32Array;
  firstParts: Int32Array;
  lastParts: Int32Array;
  /** For each word: the passages that have it, and its stem's list. */
  uses: Int32Array;
  lists: Int32Array;
  readonly postings: Postings;
  readonly parts: Parts;
  /** It is read on demand, and cannot change. See `fetch.ts`. */
  isPartial: boolean;
}

/** Where a passage stands. */
export interface Place {
  readonly entry: number;
  readonly start: number;
  readonly end: number;
}

export function createCorpus(): Corpus {
  const none = (): Int32Array => new Int32Array(0);
  return {
    passages: createTexts(),
    size: 0,
    isPartial: false,
    bands: new Uint8Array(0),
    copies: none(),
    firstParts: none(),
    lastParts: none(),
    uses: none(),
    lists: none(),
    postings: createPostings(),
    parts: {
      count: 0,
      passages: none(),
      entries: none(),
      starts: none(),
      ends: none(),
      next: none(),
    },
  };
}

/** A corpus in which each text is an entry and, if it has words, one passage. */
export function corpusOf(texts: readonly EncodedText[]): Corpus {
  const corpus = createCorpus();
  const describe = describerFor(corpus.passages.words);
  makeRoomFor(corpus.passages.words, texts);
  for (const [entry, text] of texts.entries()) {
    if (countWords(text) > 0) addPart(corpus, ...describe(text), { entry, start: 0, end: 0 });
  }
  return corpus;
}

/** Adds a passage, whose words are rows of the corpus's, or another copy of one that it has. */
export function addPart(
  corpus: Corpus,
  members: ArrayLike<number>,
  surface: Surface,
  { entry, start, end }: Place,
): void {
  const { passages, parts } = corpus;
  const twin = findVerbatim(
    corpus,
    surface,
    (other) =>
      passages.languages[other] === surface.language && hasMembers(passages, other, members),
  );
  const passage = twin >= 0 ? twin : addPassage(corpus, members, surface);
  const part = parts.count++;
  if (part === parts.next.length) grow(parts, ["passages", "entries", "starts", "ends", "next"]);
  parts.passages[part] = passage;
  parts.entries[part] = entry;
  parts.starts[part] = start;
  parts.ends[part] = end;
  linkPart(corpus, part);
}

/** Puts a part at the end of its passage's chain. */
export function linkPart({ parts, copies, firstParts, lastParts }: Corpus, part: number): void {
  const passage = parts.passages[part];
  if (copies[passage]++ === 0) firstParts[passage] = part;
  else parts.next[lastParts[passage]] = part;
  lastParts[passage] = part;
  parts.next[part] = NONE;
}

export function removePart(corpus: Corpus, part: number): void {
  const passage = corpus.parts.passages[part];
  corpus.parts.entries[part] = NONE;
  if (--corpus.copies[passage] > 0) return;
  corpus.bands[passage] = 0;
  count(corpus, passage, -1);
}

/** A passage that is not removed and has this very string, or -1. */
export function findVerbatim(
  corpus: Corpus,
  { key, check }: Pick<Surface, "key" | "check">,
  accepts?: (passage: number) => boolean,
): number {
  const { passages, bands } = corpus;
  return findRow(passages, key, (passage) => {
    fetchPassage(corpus, passage);
    return (
      passages.checks[passage] === check && bands[passage] > 0 && (!accepts || accepts(passage))
    );
  });
}

/** Puts the passages that wait on their lists. */
export function updatePostings({ passages, copies, lists, postings }: Corpus): void {
  const { starts, members } = passages;
  // Growing list by list would leave twice the entries behind as garbage.
  const waiting = starts[passages.count] - starts[postings.posted];
  postings.entries = withRoom(postings.entries, postings.taken + waiting);
  for (let passage = postings.posted; passage < passages.count; passage++) {
    if (copies[passage] === 0) continue;
    for (let at = starts[passage]; at < starts[passage + 1]; at++) {
      post(postings, lists[members[at]], passage);
    }
  }
  postings.posted = passages.count;
}

function addPassage(corpus: Corpus, members: ArrayLike<number>, surface: Surface): number {
  const { passages } = corpus;
  if (passages.count === MAXIMUM_PASSAGES) {
    const message = `A corpus can have ${MAXIMUM_PASSAGES} distinct passages. Split it.`;
    throw inputError("CLSTS_TOO_LARGE", message);
  }
  const passage = addText(passages, members, surface);
  if (passage === corpus.bands.length) grow(corpus, ["bands", "copies", "firstParts", "lastParts"]);
  corpus.uses = withRoom(corpus.uses, passages.words.count);
  corpus.lists = withRoom(corpus.lists, passages.words.count);
  corpus.bands[passage] = bandOf(passages.bulks[passage]);
  count(corpus, passage, 1);
  return passage;
}

/** For each word, the last of all the countings that met it, so that a passage counts for it once. */
let lastCounted = /* @__PURE__ */ new Float64Array(0);
let countings = 0;

/** Counts a passage in or out of its words' uses. */
function count(corpus: Corpus, passage: number, change: 1 | -1): void {
  const { passages, uses, lists, postings } = corpus;
  const { starts, members, words } = passages;
  corpus.size += change;
  lastCounted = withRoom(lastCounted, words.count);
  const counting = ++countings;
  for (let at = starts[passage], end = starts[passage + 1]; at < end; at++) {
    const word = members[at];
    if (lastCounted[word] === counting) continue;
    lastCounted[word] = counting;
    if (uses[word] === 0) lists[word] = listOfStem(postings, stemOf(words, word));
    uses[word] += change;
    postings.sizes[lists[word]] += change;
  }
}
