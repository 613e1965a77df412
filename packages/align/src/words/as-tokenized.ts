import type { EncodedText, Word } from "@clsts/scorers";
import type { Token } from "@clsts/text";

/** Each language has its own marks, so all of a kind get one form. */
const MARKS: readonly [spellings: RegExp, form: string][] = [
  [/^(?:["“”„«»「」『』《》]|``|''|&quot;)$/, '"'],
  [/^(?:[‐‑–—−]|--|——)$/, "-"],
  [/^[。۔।]$/, "."],
  [/^[、،]$/, ","],
  [/^؟$/, "?"],
  [/^؛$/, ";"],
  [/^٪$/, "%"],
];

/**
 * Recuts a text that was already tokenised, to one word for each run between spaces, punctuation
 * included. Where the encoder would cut a token, as in "well-known", its parts are merged.
 * Where its word holds a space, as in Vietnamese, each of those tokens is that word.
 */
export function asTokenized(encoded: EncodedText, text: string): EncodedText {
  return { ...regroup(encoded, splitAtSpaces(text)), text, language: encoded.language };
}

/** A no-break space is part of its token, as in "10 000". */
function splitAtSpaces(text: string): Token[] {
  return Array.from(text.matchAll(/[^ \t\r\n]+/g), ({ 0: token, index }) => {
    return { text: token, start: index, end: index + token.length };
  });
}

function regroup(pieces: EncodedText, tokens: Token[]): EncodedText {
  let next = 0;
  const words = tokens.map(({ text, start, end }) => {
    const first = next > 0 && pieces.tokens[next - 1].end > start ? next - 1 : next;
    while (next < pieces.tokens.length && pieces.tokens[next].start < end) next++;
    const parts = pieces.words.slice(first, next);
    if (parts.length === 0) return mark(text);
    return parts.length === 1 ? parts[0] : merge(parts);
  });
  return { tokens, words };
}

function mark(text: string): Word {
  const narrow = text.normalize("NFKC");
  const form = MARKS.find(([spellings]) => spellings.test(narrow))?.[1] ?? narrow;
  return { form, vector: null, norm: 0, known: false, weight: 1 };
}

function merge(parts: readonly Word[]): Word {
  const heaviest = parts.reduce((best, part) => (part.weight > best.weight ? part : best));
  return {
    form: parts.map((part) => part.form).join("-"),
    vector: meanDirection(parts),
    norm: heaviest.norm,
    known: parts.every((part) => part.known),
    weight: heaviest.weight,
    rank: heaviest.rank,
  };
}

function meanDirection(parts: readonly Word[]): Float32Array | null {
  let total: Float32Array | undefined;
  for (const { vector, weight } of parts) {
    if (!vector) continue;
    total ??= new Float32Array(vector.length);
    for (let at = 0; at < vector.length; at++) total[at] += weight * vector[at];
  }
  const length = total ? Math.hypot(...total) : 0;
  return total && length > 0 ? total.map((value) => value / length) : null;
}
