// Texts in two made-up languages of one space, so that the suite needs no pack.
import { randomBits } from "@clsts/kernels/internal";
import { UNKNOWN_RANK } from "../constants.js";
import type { EncodedText, Word } from "../encoder.js";
import { weightOfRank } from "../encoders/lookup.js";

const DIMENSIONS = 32;
const VOCABULARY = 24;
const LENGTHS = [1, 2, 3, 4, 6, 9, 14];
/** How far a word lies from the meaning that it shares with its translation. */
const NOISE = 0.4;

export type Pair = readonly [source: EncodedText, target: EncodedText];

export interface Sample {
  /** Every source with every target. Each text has a known word. */
  readonly ordinary: readonly Pair[];
  /** One side, or both, has no words. */
  readonly empty: readonly Pair[];
  /** One side, or both, has only unknown words, with a guessed vector or none. */
  readonly unknown: readonly Pair[];
  readonly sources: readonly EncodedText[];
  readonly targets: readonly EncodedText[];
}

/** A seed always gives equal texts, as new objects. */
export function makeSample(seed: number): Sample {
  const bits = randomBits(seed);
  const random = () => bits() / 2 ** 32;
  const direction = () => Float32Array.from({ length: DIMENSIONS }, () => 2 * random() - 1);
  const meanings = Array.from({ length: VOCABULARY }, direction);
  const plots = LENGTHS.map((length) =>
    Array.from({ length }, () => Math.floor(random() * VOCABULARY)),
  );

  const [source, target] = ["ka", "zu"].map((stem) => {
    const words = meanings.map((meaning, id): Word => {
      const vector = unit(direction().map((value, at) => meaning[at] + NOISE * value));
      const rank = id ** 3;
      const form = stem + String.fromCharCode(97 + id).repeat(3);
      return {
        form,
        vector,
        norm: 1 + random(),
        known: true,
        weight: weightOfRank(rank),
        id,
        rank,
      };
    });
    const [name, number] = ["quixwald", "1984"].map((form) => unknownWord(form, null));
    const guessed = unknownWord(`${stem}ish`, unit(direction()));
    const ordinary = [
      ...plots.map((plot) => plot.map((id) => words[id])),
      [words[0], words[5], words[0], words[0]],
      [name, words[9], number, guessed, words[3]],
    ];
    const unknown = [[name], [guessed], [number, guessed, name]];
    return { ordinary: ordinary.map(textOf), unknown: unknown.map(textOf), empty: [textOf([])] };
  });

  const pairsWith = (kind: "empty" | "unknown"): Pair[] => [
    ...everyPair(source[kind], [...target[kind], ...target.ordinary]),
    ...everyPair(source.ordinary, target[kind]),
  ];
  return {
    ordinary: everyPair(source.ordinary, target.ordinary),
    empty: pairsWith("empty"),
    unknown: pairsWith("unknown"),
    sources: Object.values(source).flat(),
    targets: Object.values(target).flat(),
  };
}

/** The pairs that have words on both sides. */
export function wordedPairs({ ordinary, unknown }: Sample): Pair[] {
  return [...ordinary, ...unknown];
}

function everyPair(sources: EncodedText[], targets: EncodedText[]): Pair[] {
  return sources.flatMap((source) => targets.map((target): Pair => [source, target]));
}

function unknownWord(form: string, vector: Float32Array | null): Word {
  const rank = UNKNOWN_RANK;
  return { form, vector, norm: 1, known: false, weight: weightOfRank(rank), rank };
}

function textOf(words: Word[]): EncodedText {
  let end = -1;
  const tokens = words.map(({ form }) => {
    const start = end + 1;
    end = start + form.length;
    return { text: form, start, end };
  });
  return { tokens, words };
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
