import type { EncodedText, ScorerRequest, Word } from "@clsts/scorers";
import { allocate } from "./layout/columns.js";

/** What a worker needs to score any pair of a search. */
export interface Briefing {
  readonly queries: PackedTexts;
  readonly corpus: PackedTexts;
  readonly scorer: ScorerRequest;
}

/** Encoded texts in a few flat arrays, which cross to a worker far faster than their objects. */
export interface PackedTexts {
  /** For each text: its string, its language, and where its tokens start. */
  readonly strings: readonly (string | undefined)[];
  readonly languages: readonly EncodedText["language"][];
  readonly starts: Int32Array;
  /** For each token: its word, its offsets, and where its text ends in `spellings`. */
  readonly tokens: Int32Array;
  readonly spellings: string;
  /** For each distinct word: its form, that in Latin letters, its space, its numbers and its vector. */
  readonly forms: readonly string[];
  readonly romanized: readonly Word["romanized"][];
  readonly spaces: readonly Word["space"][];
  readonly numbers: Float64Array;
  readonly vectors: Float32Array;
}

const TOKEN_FIELDS = 4;
const WORD_FIELDS = 6;

export function packTexts(texts: readonly EncodedText[]): PackedTexts {
  const starts = allocate(Int32Array, texts.length + 1, true);
  for (const [index, text] of texts.entries())
    starts[index + 1] = starts[index] + text.words.length;
  const tokens = allocate(Int32Array, starts[texts.length] * TOKEN_FIELDS, true);
  const rows = new Map<Word, number>();
  const spellings: string[] = [];
  let at = 0;
  let spellingEnd = 0;
  for (const text of texts) {
    for (let position = 0; position < text.words.length; position++) {
      const word = text.words[position];
      const token = text.tokens[position];
      const row = rows.get(word) ?? rows.set(word, rows.size).size - 1;
      spellings.push(token.text);
      spellingEnd += token.text.length;
      tokens[at++] = row;
      tokens[at++] = token.start;
      tokens[at++] = token.end;
      tokens[at++] = spellingEnd;
    }
  }
  return {
    strings: texts.map(({ text }) => text),
    languages: texts.map(({ language }) => language),
    starts,
    tokens,
    spellings: spellings.join(""),
    ...packWords([...rows.keys()]),
  };
}

function packWords(words: readonly Word[]) {
  const length = words.reduce((sum, word) => sum + (word.vector?.length ?? 0), 0);
  const vectors = allocate(Float32Array, length, true);
  const numbers = new Float64Array(words.length * WORD_FIELDS);
  let used = 0;
  for (const [row, { vector, norm, known, weight, id = -1, rank = -1 }] of words.entries()) {
    const fields = [vector?.length ?? 0, norm, Number(known), weight, id, rank];
    for (let field = 0; field < WORD_FIELDS; field++)
      numbers[row * WORD_FIELDS + field] = fields[field];
    if (!vector) continue;
    vectors.set(vector, used);
    used += vector.length;
  }
  return {
    forms: words.map((word) => word.form),
    romanized: words.map((word) => word.romanized),
    spaces: words.map((word) => word.space),
    numbers,
    vectors,
  };
}

export function unpackTexts(packed: PackedTexts): EncodedText[] {
  const { starts, tokens: fields, spellings } = packed;
  const distinct = unpackWords(packed);
  let spellingStart = 0;
  return Array.from({ length: starts.length - 1 }, (_, index) => {
    const tokens: EncodedText["tokens"][number][] = [];
    const words: Word[] = [];
    for (
      let at = starts[index] * TOKEN_FIELDS;
      at < starts[index + 1] * TOKEN_FIELDS;
      at += TOKEN_FIELDS
    ) {
      const text = spellings.slice(spellingStart, fields[at + 3]);
      spellingStart = fields[at + 3];
      words.push(distinct[fields[at]]);
      tokens.push({ text, start: fields[at + 1], end: fields[at + 2] });
    }
    return {
      tokens,
      words,
      text: packed.strings[index] ?? undefined,
      language: packed.languages[index],
    };
  });
}

function unpackWords({ forms, romanized, spaces, numbers, vectors }: PackedTexts): Word[] {
  let used = 0;
  return forms.map((form, row) => {
    const at = row * WORD_FIELDS;
    const length = numbers[at];
    const id = numbers[at + 4];
    const rank = numbers[at + 5];
    used += length;
    return {
      form,
      romanized: romanized[row] ?? undefined,
      vector: length > 0 ? vectors.subarray(used - length, used) : null,
      space: spaces[row] ?? undefined,
      norm: numbers[at + 1],
      known: numbers[at + 2] === 1,
      weight: numbers[at + 3],
      id: id < 0 ? undefined : id,
      rank: rank < 0 ? undefined : rank,
    };
  });
}
