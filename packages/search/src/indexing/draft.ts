// The costly part of indexing a run of entries, which needs nothing of the index and so can be done
// on any thread: finding their languages, cutting them into passages and encoding those.
import type { Encoder, Reader } from "@clsts/scorers";
import { withRoom } from "../layout/columns.js";
import { type Surface, surfaceOf } from "../layout/surface.js";
import type { Words } from "../layout/words.js";
import { checkSpace } from "./collection.js";
import { placesByLanguage, sampleOf } from "./encoding.js";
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
  /** Whether it is one of many runs, or is only to be saved. */
  readonly isLarge: boolean;
  readonly texts: readonly string[];
  readonly languages: readonly (string | undefined)[];
}

export interface Draft {
  /** Words are numbered by each drafter, and a draft has only those that are new to its own. */
  readonly drafter: number;
  readonly words: Words;
  /** Each text's. */
  readonly languages: readonly (string | null)[];
  readonly encoders: Map<string, Pick<Encoder, "space" | "checksum">>;
  /** What `passageAt` reads, and the numbers of the passages' words. */
  readonly fields: Int32Array;
  members: Int32Array;
  used: number;
  /** The passages, even those with no word, and the sum of their shares of known words. */
  readonly count: number;
  covered: number;
}

/** Gives the drafts of assignments in their order. */
export type Drafting = (assignments: AsyncIterable<Assignment>) => AsyncIterable<Draft>;

interface Passage extends Span {
  /** Its text's place in the run. */
  readonly entry: number;
  readonly language: string;
  readonly text: string;
}

const FIELDS = 10;

/** A passage of a draft, whose words are the `length` members from `first` on. */
export function passageAt(
  { fields }: Draft,
  passage: number,
): Surface & Span & { entry: number; first: number; length: number } {
  const at = passage * FIELDS;
  return {
    entry: fields[at],
    start: fields[at + 1],
    end: fields[at + 2],
    key: fields[at + 3],
    check: fields[at + 4],
    letters: fields[at + 5],
    marks: fields[at + 6],
    language: fields[at + 7],
    first: fields[at + 8],
    length: fields[at + 9],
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
  let members: Int32Array = new Int32Array(0);
  return async (assignment) => {
    const languages = await settleLanguages(assignment, reader);
    const passages = passagesOf(assignment.texts, languages);
    const draft: Omit<Draft, "words"> = {
      drafter,
      languages,
      encoders: new Map(),
      fields: new Int32Array(passages.length * FIELDS),
      members,
      used: 0,
      count: passages.length,
      covered: 0,
    };
    let usual = assignment.space;
    for (const [tag, places] of placesByLanguage(passages)) {
      const encoder = await reader.encoderOf(tag);
      const { space, checksum } = encoder;
      checkSpace(usual, space, `the ${tag} texts`);
      usual = space;
      draft.encoders.set(tag, { space, checksum });
      const texts = places.map((at) => passages[at].text);
      await numbers.read(encoder, texts, assignment.isLarge, (at, codes, language = tag) => {
        setFields(
          draft,
          places[at],
          passages[places[at]],
          surfaceOf({ text: texts[at], language }),
        );
        addMembers(draft, places[at], codes);
      });
    }
    ({ members } = draft);
    return { ...draft, members: members.slice(0, draft.used), words: numbers.takeNewWords() };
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

function setFields(
  { fields }: Pick<Draft, "fields">,
  passage: number,
  { entry, start, end }: Passage,
  { key, check, letters, marks, language }: Surface,
): void {
  const at = passage * FIELDS;
  fields[at] = entry;
  fields[at + 1] = start;
  fields[at + 2] = end;
  fields[at + 3] = key;
  fields[at + 4] = check;
  fields[at + 5] = letters;
  fields[at + 6] = marks;
  fields[at + 7] = language;
}

function addMembers(draft: Omit<Draft, "words">, passage: number, codes: readonly number[]): void {
  const { fields, used } = draft;
  const members = withRoom(draft.members, used + codes.length);
  let known = 0;
  for (let at = 0; at < codes.length; at++) {
    members[used + at] = codes[at] >> 1;
    known += codes[at] & 1;
  }
  fields[passage * FIELDS + 8] = used;
  fields[passage * FIELDS + 9] = codes.length;
  draft.members = members;
  draft.used += codes.length;
  draft.covered += known / (codes.length || 1);
}
