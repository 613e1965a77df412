import { fold } from "./fold.js";

/** Two letters, or one where a character can be a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\p{L}[\p{L}\p{M}]+/gu;
/** An untranslated paragraph often has a translated word in it, such as "Section" in a reference. */
const COPIED_SHARE = 0.85;

/** How many pairs a translation memory has no use for, by the reason. */
export interface LeftOut {
  /** A side has only digits, signs and single letters. */
  wordless: number;
  /** The sides have the same words, or nearly. */
  untranslated: number;
  /** An earlier pair is the same. */
  repeated: number;
}

/**
 * The pairs that belong in a translation memory, in their order, and a count of the others.
 * `copies` keeps the untranslated ones, as between variants of one language.
 */
export function cleanMemory<Pair>(
  pairs: readonly Pair[],
  textsOf: (pair: Pair) => readonly [source: string, target: string],
  { copies = false } = {},
): { kept: Pair[]; leftOut: LeftOut } {
  const leftOut = { wordless: 0, untranslated: 0, repeated: 0 };
  const seen = new Set<string>();

  function faultOf(texts: readonly string[]): keyof LeftOut | undefined {
    const [source, target] = texts.map((text) => fold(text).match(WORD));
    if (!source || !target) return "wordless";
    if (!copies && isCopy(source, target)) return "untranslated";
    const key = JSON.stringify(texts.map((text) => text.normalize().trim().replace(/\s+/g, " ")));
    if (seen.has(key)) return "repeated";
    seen.add(key);
    return undefined;
  }

  const kept = pairs.filter((pair) => {
    const fault = faultOf(textsOf(pair));
    if (fault) leftOut[fault]++;
    return !fault;
  });
  return { kept, leftOut };
}

function isCopy(source: readonly string[], target: readonly string[]): boolean {
  const [ours, theirs] = [new Set(source), new Set(target)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared >= COPIED_SHARE * Math.max(ours.size, theirs.size);
}
