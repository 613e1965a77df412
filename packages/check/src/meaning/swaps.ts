// Two neighbours have each other's translations. That shows even on one word each, and on two
// sources that are nearly the same, since both crossed pairs then fit better.
import { type Links, linksOf } from "@clsts/scorers/internal";
import { Fit } from "./fit.js";
import { type Pair, type Side, similaritiesOf } from "./pair.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

/** A crossed pair may score this much worse by its vectors, and still fit better by the catalogue. */
const SLACK = 0.05;
/** Texts of more words differ enough for a swap to lower their scores under this share of the usual. */
const LONG = { words: 16, share: 0.9 };
/** In running text, a swap lowers the mean of the two scores under this share of the usual. */
const SHARE_IN_PROSE = 0.75;
const END_MARK = /[.:!?…。：！？]?(?=\s*$)/;

/** The evidence that the pair at a place and the next have changed translations, if there is any. */
export function evidenceOfSwap(
  surroundings: Surroundings,
  place: number,
): Suspicion["evidence"] | undefined {
  const { pairs } = surroundings;
  if (place < 0 || place + 1 >= pairs.length) return undefined;
  const one = pairs[place];
  const next = pairs[place + 1];
  const { isProse, typicalScore } = surroundings;
  if (isProse && (one.score + next.score) / 2 > SHARE_IN_PROSE * typicalScore) return undefined;
  if (haveSameWords(one.source, next.source) || haveSameWords(one.target, next.target))
    return undefined;
  const worse = Math.min(one.score, next.score);
  const fewest = Math.min(one.source.size, next.source.size);
  if (fewest > LONG.words && worse > LONG.share * typicalScore) return undefined;
  const forward = linksOf(one.source.text, next.target.text);
  if (forward.score < worse - SLACK) return undefined;
  const backward = linksOf(next.source.text, one.target.text);
  if (forward.score + backward.score < one.score + next.score - 2 * SLACK) return undefined;
  return gatherEvidence(one, next, forward, backward, surroundings);
}

function gatherEvidence(
  one: Pair,
  next: Pair,
  forward: Links,
  backward: Links,
  surroundings: Surroundings,
): Suspicion["evidence"] {
  const { concordance } = surroundings;
  const accused = concordance.standIns(one, next);
  const measure = ({ source }: Pair, { target }: Pair, { similarities, score }: Links) => ({
    score,
    cover: new Fit(source, target, similarities, concordance, accused).meanCover,
    misfit: Math.abs(surroundings.stretch(source, target)),
    endsAlike: Number(endOf(source) === endOf(target)),
    negatesAlike: Number(source.negations.length === target.negations.length),
  });
  const [a, b] = [one, next].map((pair) =>
    measure(pair, pair, { similarities: similaritiesOf(pair), score: pair.score }),
  );
  const [c, d] = [measure(one, next, forward), measure(next, one, backward)];
  const gain = (name: keyof typeof a) => c[name] + d[name] - a[name] - b[name];
  const leastGain = (name: keyof typeof a) =>
    Math.min(c[name], d[name]) - Math.max(a[name], b[name]);
  const words = one.source.size + next.source.size;
  return {
    scoreGain: gain("score"),
    coverGain: gain("cover"),
    // One word that differs is a small part of a long text.
    wordsGained: Math.tanh((gain("cover") * words) / 8),
    leastScoreGain: leastGain("score"),
    leastCoverGain: leastGain("cover"),
    misfitGain: Math.tanh(gain("misfit")),
    endGain: gain("endsAlike"),
    negationGain: gain("negatesAlike"),
    bestCover: Math.max(a.cover, b.cover),
    worstCrossedCover: Math.min(c.cover, d.cover),
    bestCrossedCover: Math.max(c.cover, d.cover),
    fewestWords: Math.log(Math.min(one.source.size, next.source.size)),
    words: Math.log(words),
  };
}

function haveSameWords(one: Side, other: Side): boolean {
  return one.size === other.size && one.stems.every((stem, at) => stem === other.stems[at]);
}

function endOf({ prose }: Side): string {
  return END_MARK.exec(prose.trimEnd().slice(-1))?.[0].normalize("NFKC").replace("。", ".") ?? "";
}
