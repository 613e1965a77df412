// The one layout of encoded texts: for queries and corpora, in memory, on threads and on disk.
import type { EncodedText } from "@clsts/scorers";
import { EntryColumn, factsOfEntry } from "@clsts/scorers/internal";
import { grow, lengthOf, withRoom } from "./columns.js";
import { mix } from "./keys.js";
import { type Surface, surfaceOf } from "./surface.js";
import { createWords, makeRoomFor, rowOfWord, type Words } from "./words.js";

/** Text `t` has the words `members[starts[t]]` up to `starts[t + 1]`. The rest is its `Surface`. */
export interface Texts {
  readonly words: Words;
  count: number;
  /** The most words in a text. */
  longest: number;
  starts: Int32Array;
  members: Int32Array;
  /** The sum of its words' roots: a length that translation keeps better than the number of words. */
  bulks: Float32Array;
  keys: Int32Array;
  checks: Int32Array;
  letters: Int32Array;
  marks: Uint8Array;
  languages: Int32Array;
}

export function createTexts(): Texts {
  return {
    words: createWords(),
    count: 0,
    longest: 0,
    starts: new Int32Array(1),
    members: new Int32Array(0),
    bulks: new Float32Array(0),
    keys: new Int32Array(0),
    checks: new Int32Array(0),
    letters: new Int32Array(0),
    marks: new Uint8Array(0),
    languages: new Int32Array(0),
  };
}

export function layOutTexts(encoded: readonly EncodedText[]): Texts {
  const texts = createTexts();
  const describe = describerFor(texts.words);
  makeRoomFor(texts.words, encoded);
  for (const text of encoded) addText(texts, ...describe(text));
  return texts;
}

/** Gives what turns an encoded text into the rows of its words, which it adds, and its surface. */
export function describerFor(words: Words): (text: EncodedText) => [number[], Surface] {
  const rows = new EntryColumn((entry) => rowOfWord(words, factsOfEntry(entry)));
  return (text) => {
    const members = rows.of(text);
    const surface = surfaceOf(text);
    if (surface.letters > 0) return [members, surface];
    return [
      members,
      { ...surface, key: members.reduce((key, row) => mix(key, words.keys[row]), 0) },
    ];
  };
}

/** Adds a text whose words are rows of `texts.words`, and returns its number. */
export function addText(texts: Texts, members: ArrayLike<number>, surface: Surface): number {
  const text = texts.count++;
  const start = texts.starts[text];
  if (text === texts.keys.length) {
    grow(texts, ["bulks", "keys", "checks", "letters", "marks", "languages"]);
  }
  texts.starts = withRoom(texts.starts, texts.count + 1);
  texts.members = withRoom(texts.members, start + members.length);
  const all = texts.members;
  const { roots } = texts.words;
  let bulk = 0;
  for (let at = 0; at < members.length; at++) {
    all[start + at] = members[at];
    bulk += roots[members[at]];
  }
  texts.starts[text + 1] = start + members.length;
  texts.longest = Math.max(texts.longest, members.length);
  texts.bulks[text] = bulk;
  texts.keys[text] = surface.key;
  texts.checks[text] = surface.check;
  texts.letters[text] = surface.letters;
  texts.marks[text] = surface.marks;
  texts.languages[text] = surface.language;
  return text;
}

export function surfaceAt(texts: Texts, text: number): Surface {
  return {
    key: texts.keys[text],
    check: texts.checks[text],
    letters: texts.letters[text],
    marks: texts.marks[text],
    language: texts.languages[text],
  };
}

/** Whether a text has just these words. */
export function hasMembers(texts: Texts, text: number, members: ArrayLike<number>): boolean {
  if (lengthOf(texts, text) !== members.length) return false;
  const start = texts.starts[text];
  for (let at = 0; at < members.length; at++) {
    if (texts.members[start + at] !== members[at]) return false;
  }
  return true;
}
