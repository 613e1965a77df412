// The translation lacks a sentence, or stops at a clause. It is then short by just that much, and
// the rest of the source accounts for all of its words.

import type { Span } from "@clsts/scorers";
import { coverage } from "@clsts/scorers";
import { splitSentences, type Token } from "@clsts/text";
import type { Fit } from "./fit.js";
import { allBut, lengthOf, outside, type Pair, type Side, weightedMean } from "./pair.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

/**
 * A translation has lost no sentence or clause if it is longer than this, beside the usual length.
 * Nor has it lost a passage if it is this much longer than the rest of the source.
 */
const MOST_STRETCH = { sentence: -0.1, clause: -0.35, rest: 0.4 };
const MARKS = /[.!?;:,…—–。！？；：，、،؟۔।\n]+(?=\s*\S)/g;
/** The marks and breaks that end a sentence in Latin letters, and all else that is not of that script. */
const MAY_END_SENTENCE = /[.!?\n\r\f\u0250-\u2012\u201f-\uffff](?!$)/;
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
  if (!mayLackClause && marks.every(isWithinSentence)) return [];
  const sentences = sentencesOf(source);
  if (!mayLackClause && sentences.length < 2) return [];
  const lostSentences = limited(sentences.length - sentencesOf(target).length);
  if (!mayLackClause && lostSentences <= 0) return [];
  return gatherSuspicions(pair, sentences, marks.length, lostSentences, surroundings);
}

function isWithinSentence(mark: string): boolean {
  return WITHIN_SENTENCE.includes(mark);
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
  let isShortEnough = false;
  for (const { share } of passages)
    isShortEnough ||= stretchWithout(stretch, share) <= MOST_STRETCH.rest;
  if (!isShortEnough) return [];

  const fit = surroundings.fitOf(pair);
  // The network says whether something is lost, but not what.
  let best = measure(passages[0], fit, stretch);
  for (const passage of passages.slice(1)) {
    const loss = measure(passage, fit, stretch);
    if (loss.likelihood > best.likelihood) best = loss;
  }
  const { passage, passageCover, restCover, coverByRest, restStretch } = best;
  const { first, last, isSentence, share } = passage;
  const evidence = {
    isSentence: Number(isSentence),
    isLast: Number(last === source.size - 1),
    share,
    passageWords: Math.log(last - first + 1),
    passageCover,
    restCover,
    need: Math.min(1, (fit.cover("target") - coverByRest) / share),
    coverByRest,
    stretch,
    restStretch,
    restMisfit: Math.abs(restStretch),
    lostSentences,
    lostMarks: limited(marks - (target.prose.match(MARKS)?.length ?? 0)),
    targetKnown: coverage(target.text),
    typicalScore: surroundings.typicalScore,
    words: Math.log(source.size),
  };
  return [{ kind: "omission", source: { first, last }, evidence }];
}

function stretchWithout(stretch: number, share: number): number {
  return stretch - Math.log(1 - share);
}

/** What speaks for a passage being the one that is lost. */
function measure(passage: Passage, fit: Fit, stretch: number) {
  const rest = outside(fit.source, passage.first, passage.last);
  const passageCover = fit.cover("source", allBut(rest));
  const restCover = fit.cover("source", rest);
  const coverByRest = weightedMean(fit.target, fit.allClosest("target", rest));
  const restStretch = stretchWithout(stretch, passage.share);
  const likelihood =
    restCover -
    passageCover +
    2 * coverByRest +
    (Number(passage.isSentence) - Math.abs(restStretch)) / 3;
  return { passage, passageCover, restCover, coverByRest, restStretch, likelihood };
}

function sentencesOf(side: Side): readonly Token[] {
  const { prose } = side;
  const sentences = mayBeSeveralSentences(prose)
    ? splitSentences(prose, { language: side.text.language ?? undefined })
    : [{ text: prose, start: 0, end: prose.length }];
  return sentences.filter(hasLetter);
}

/** False for most texts, which then need no splitting. */
export function mayBeSeveralSentences(text: string): boolean {
  return MAY_END_SENTENCE.test(text);
}

function hasLetter({ text }: Token): boolean {
  return /\p{L}/u.test(text);
}

/** Each sentence, and all that follows each mark. */
function passagesOf(side: Side, sentences: readonly Token[]): Passage[] {
  const { prose, size } = side;
  const { tokens } = side.text;
  const passages: (Passage | undefined)[] = [];
  const openings: number[] = [];
  for (const { start, end } of sentences) {
    const first = wordAt(tokens, start);
    openings.push(first);
    passages.push(passageOf(side, first, wordAt(tokens, end) - 1, true));
  }
  for (let mark = MARKS.exec(prose); mark; mark = MARKS.exec(prose)) {
    const first = wordAt(tokens, mark.index);
    if (mark[0] !== "\n" && first !== openings.at(-1))
      passages.push(passageOf(side, first, size - 1, openings.includes(first)));
  }
  return passages.filter((passage) => passage !== undefined);
}

/** Undefined for too few words, and for all of them. */
function passageOf(
  side: Side,
  first: number,
  last: number,
  isSentence: boolean,
): Passage | undefined {
  const count = last - first + 1;
  if (count >= side.size || count < FEWEST_WORDS[isSentence ? "sentence" : "clause"])
    return undefined;
  const { tokens } = side.text;
  const share = lengthOf(side.prose.slice(tokens[first].start, tokens[last].end)) / side.length;
  return { first, last, isSentence, share: Math.min(0.95, share) };
}

/** The place of the first word from an offset on. */
function wordAt(tokens: readonly Token[], offset: number): number {
  let at = 0;
  while (at < tokens.length && tokens[at].start < offset) at++;
  return at;
}
