// The costly part of indexing a run of entries, which needs nothing of the index and so can be done
// on any thread: finding their languages, cutting them into passages and encoding those.
import { coverage, type EncodedText, type Encoder, type Reader } from "@clsts/scorers";
import { type Surface, surfaceOf } from "../layout/surface.js";
import type { Words } from "../layout/words.js";
import { checkLengths } from "../limits.js";
import { checkSpace } from "./collection.js";
import { encodeEach, sampleOf } from "./encoding.js";
import { cutIntoPassages, type Span } from "./passages.js";
import { WordNumbers } from "./word-numbers.js";

/** What is known of the entries that come before a run. */
export interface Prior {
  /** How many are in each language. */
  readonly counts: ReadonlyMap<string, number>;
  readonly space?: string;
}

/** A run's texts, and the language of each that names one. */
export interface Assignment extends Prior {
  readonly texts: readonly string[];
  readonly languages: readonly (string | undefined)[];
}

export interface Draft {
  /** Words are numbered by each drafter, and a draft has only those that are new to its own. */
  readonly drafter: number;
  readonly words: Words;
  /** Each text's. */
  readonly languages: readonly (string | null)[];
  readonly encoders: ReadonlyMap<string, Pick<Encoder, "space" | "checksum">>;
  /** What `passageAt` reads, and the numbers of the passages' words. */
  readonly fields: Int32Array;
  readonly members: Int32Array;
  /** The passages, even those with no word, and the sum of their shares of known words. */
  readonly count: number;
  readonly covered: number;
}

/** Gives the drafts of assignments in their order. */
export type Drafting = (assignments: AsyncIterable<Assignment>) => AsyncIterable<Draft>;

interface Passage extends Span {
  /** Its text's place in the run. */
  readonly entry: number;
  readonly language: string;
  readonly text: string;
}

const FIELDS = 9;

/** A passage of a draft, which has the next `length` of the members. */
export function passageAt(
  { fields }: Draft,
  passage: number,
): Surface & Span & { entry: number; length: number } {
  const at = passage * FIELDS;
  return {
    entry: fields[at],
    start: fields[at + 1],
    end: fields[at + 2],
    length: fields[at + 3],
    key: fields[at + 4],
    check: fields[at + 5],
    letters: fields[at + 6],
    marks: fields[at + 7],
    language: fields[at + 8],
  };
}

/** Drafts on the calling thread. */
export function draftingWith(reader: Reader): Drafting {
  return async function* (assignments) {
    const draft = drafterFor(reader);
    for await (const assignment of assignments) yield draft(assignment);
  };
}

/** Its drafts have to be added in the order in which it made them. Drafters of one index differ in `drafter`. */
export function drafterFor(
  reader: Reader,
  drafter = 0,
): (assignment: Assignment) => Promise<Draft> {
  const numbers = new WordNumbers();
  return async (assignment) => {
    const languages = await settleLanguages(assignment, reader);
    const passages = passagesOf(assignment.texts, languages);
    const encoders = new Map<string, Pick<Encoder, "space" | "checksum">>();
    const writers: Record<string, ReturnType<WordNumbers["writerFor"]>> = Object.create(null);
    let usual = assignment.space;
    async function encoderOf(tag: string): Promise<Encoder> {
      const encoder = await reader.encoderOf(tag);
      const { space, checksum } = encoder;
      checkSpace(usual, space, `the ${tag} texts`);
      usual = space;
      encoders.set(tag, { space, checksum });
      writers[tag] = numbers.writerFor(encoder);
      return numbers.standInFor(encoder);
    }
    const encoded = await encodeEach(passages, { encoderOf });
    checkLengths(encoded, "corpus");
    const members = new Int32Array(encoded.reduce((sum, { words }) => sum + words.length, 0));
    for (let at = 0, used = 0; at < encoded.length; used += encoded[at++].words.length) {
      writers[passages[at].language](members, used, encoded[at].words);
    }
    return {
      drafter,
      words: numbers.takeNewWords(),
      languages,
      encoders,
      fields: fieldsOf(passages, encoded),
      members,
      count: encoded.length,
      covered: encoded.reduce((sum, text) => sum + coverage(text), 0),
    };
  };
}

async function settleLanguages(
  { texts, languages, counts: earlier }: Assignment,
  reader: Reader,
): Promise<(string | null)[]> {
  const counts = new Map(earlier);
  for (const tag of languages) if (tag) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const open = texts.filter((_, at) => !languages[at]).map(sampleOf);
  const detected = open.length > 0 ? await reader.detect(open, counts) : [];
  let next = 0;
  return languages.map((language) => language ?? detected[next++]);
}

function passagesOf(texts: readonly string[], languages: readonly (string | null)[]): Passage[] {
  const passages: Passage[] = [];
  for (let entry = 0; entry < texts.length; entry++) {
    const text = texts[entry];
    const language = languages[entry];
    if (language === null || text.trim() === "") continue;
    for (const { start, end } of cutIntoPassages(text, language)) {
      passages.push({ entry, start, end, language, text: text.slice(start, end) });
    }
  }
  return passages;
}

function fieldsOf(passages: readonly Passage[], encoded: readonly EncodedText[]): Int32Array {
  const fields = new Int32Array(passages.length * FIELDS);
  for (let passage = 0, at = 0; passage < passages.length; passage++) {
    const { entry, start, end } = passages[passage];
    const { key, check, letters, marks, language } = surfaceOf(encoded[passage]);
    fields[at++] = entry;
    fields[at++] = start;
    fields[at++] = end;
    fields[at++] = encoded[passage].words.length;
    fields[at++] = key;
    fields[at++] = check;
    fields[at++] = letters;
    fields[at++] = marks;
    fields[at++] = language;
  }
  return fields;
}
