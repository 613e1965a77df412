// The translation lacks a sentence, or stops at a clause. It is then short by just that much, and
// the rest of the source accounts for all of its words.

import type { Span } from "@clsts/scorers";
import { coverage } from "@clsts/scorers";
import { splitSentences, type Token } from "@clsts/text";
import { lengthOf, type Pair, type Side, weightedMean } from "./pair.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

/**
 * A translation has lost no sentence or clause if it is longer than this, beside the usual length.
 * Nor has it lost a passage if it is this much longer than the rest of the source.
 */
const MOST_STRETCH = { sentence: -0.1, clause: -0.35, rest: 0.4 };
const MARKS = /[.!?;:,…—–。！？；：，、،؟۔।\n]+(?=\s*\S)/g;
const WITHIN_SENTENCE = [",", ":", "—", "–"];
const FEWEST_WORDS = { sentence: 2, clause: 4 };

interface Passage extends Span {
  readonly isSentence: boolean;
  /** Of the text's length. */
  readonly share: number;
}

export function suspectOmissions(pair: Pair, surroundings: Surroundings): Suspicion[] {
  const { source, target } = pair;
  const stretch = surroundings.stretch(source, target);
  if (stretch > MOST_STRETCH.sentence) return [];
  const marks = source.prose.match(MARKS) ?? [];
  const mayLackClause = marks.length > 0 && stretch <= MOST_STRETCH.clause;
  if (!mayLackClause && marks.every((mark) => WITHIN_SENTENCE.includes(mark))) return [];
  const sentences = sentencesOf(source);
  if (!mayLackClause && sentences.length < 2) return [];
  const lostSentences = limited(sentences.length - sentencesOf(target).length);
  if (!mayLackClause && lostSentences <= 0) return [];
  return gatherSuspicions(pair, sentences, marks.length, lostSentences, surroundings);
}

function limited(difference: number): number {
  return Math.max(-1, Math.min(2, difference));
}

function gatherSuspicions(
  pair: Pair,
  sentences: readonly Token[],
  marks: number,
  lostSentences: number,
  surroundings: Surroundings,
): Suspicion[] {
  const { source, target } = pair;
  const stretch = surroundings.stretch(source, target);
  const passages = passagesOf(source, sentences);
  const stretchWithout = (share: number) => stretch - Math.log(1 - share);
  if (passages.every(({ share }) => stretchWithout(share) > MOST_STRETCH.rest)) return [];

  const fit = surroundings.fitOf(pair);
  const { words } = source.text;
  const lostMarks = limited(marks - (target.prose.match(MARKS)?.length ?? 0));
  const targetCover = fit.cover("target");

  const suspicions = passages.map(({ first, last, isSentence, share }) => {
    const isOutside = (at: number) => at < first || at > last;
    const coverByRest = weightedMean(target, (at) => fit.closestAmong("target", at, isOutside));
    const restStretch = stretchWithout(share);
    const coverOf = (outside: boolean) =>
      weightedMean(source, (at) =>
        isOutside(at) === outside ? fit.closest.source[at] : undefined,
      );
    return {
      kind: "omission" as const,
      source: { first, last },
      evidence: {
        isSentence: Number(isSentence),
        isLast: Number(last === words.length - 1),
        share,
        passageWords: Math.log(last - first + 1),
        passageCover: coverOf(false),
        restCover: coverOf(true),
        need: Math.min(1, (targetCover - coverByRest) / share),
        coverByRest,
        stretch,
        restStretch,
        restMisfit: Math.abs(restStretch),
        lostSentences,
        lostMarks,
        targetKnown: coverage(target.text),
        typicalScore: surroundings.typicalScore,
        words: Math.log(words.length),
      },
    };
  });
  // The network says whether something is lost, but not what.
  const likelihood = ({ evidence }: (typeof suspicions)[0]) =>
    evidence.restCover -
    evidence.passageCover +
    2 * evidence.coverByRest +
    (evidence.isSentence - evidence.restMisfit) / 3;
  return suspicions.sort((one, other) => likelihood(other) - likelihood(one)).slice(0, 1);
}

function sentencesOf({ prose, text: { language } }: Side): readonly Token[] {
  const sentences = splitSentences(prose, { language: language ?? undefined });
  return sentences.filter(({ text }) => /\p{L}/u.test(text));
}

/** Each sentence, and all that follows each mark. */
function passagesOf({ prose, length, text }: Side, sentences: readonly Token[]): Passage[] {
  const { tokens } = text;
  const wordAt = (offset: number) => {
    const at = tokens.findIndex(({ start }) => start >= offset);
    return at < 0 ? tokens.length : at;
  };
  const whole = sentences.map(({ start, end }) => ({
    first: wordAt(start),
    last: wordAt(end) - 1,
    isSentence: true,
  }));
  const tails = [...prose.matchAll(MARKS)]
    .filter(({ 0: mark }) => mark !== "\n")
    .map(({ index }) => wordAt(index))
    .filter((first) => first !== whole.at(-1)?.first)
    .map((first) => ({
      first,
      last: tokens.length - 1,
      isSentence: whole.some((sentence) => sentence.first === first),
    }));
  return [...whole, ...tails]
    .filter(({ first, last, isSentence }) => {
      const count = last - first + 1;
      return count < tokens.length && count >= FEWEST_WORDS[isSentence ? "sentence" : "clause"];
    })
    .map(({ first, last, isSentence }) => {
      const share = lengthOf(prose.slice(tokens[first].start, tokens[last].end)) / length;
      return { first, last, isSentence, share: Math.min(0.95, share) };
    });
}
