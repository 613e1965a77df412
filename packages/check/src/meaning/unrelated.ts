// The translation says something else. A low score alone is as often a free translation, so it
// counts most where the catalogue knows the words, or has another source that they fit.
import { topK } from "@clsts/kernels";
import { coverage } from "@clsts/scorers";
import { EntryColumn, type Links, linksOf } from "@clsts/scorers/internal";
import { Fit } from "./fit.js";
import { type Side, type SideName, weightedMean } from "./pair.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion } from "./suspicion.js";

/** A pair above this share of the typical score, or with this cover, is never doubted. */
const DOUBTFUL = { share: 0.75, shareInProse: 0.62, cover: 0.55 };
/** In both texts together. A word or two can be rendered in too many ways. */
const FEWEST_WORDS = 4;
/** Two sentences of known words, hardly any of which answer each other. */
const GLARING = [
  { words: 4, known: 0.8, score: 0.12, cover: 0.17 },
  { words: 7, known: 0.5, score: 0.18, cover: 0.28 },
  { words: 10, known: 0.4, score: 0.24, cover: 0.36 },
  { words: 16, known: 0.6, score: 0.27, cover: 0.4 },
];
/** In running text, it is enough to fall under this share of the typical score. */
const GLARING_IN_PROSE = { share: 0.42, cover: 0.42 };
/** How many places away a rival may be. */
const REACH = 150;
/** In running text, a rival has about the length that the translation calls for. */
const MOST_MISFIT = 0.4;
/** How many of the texts with the closest pooled vectors are scored, beside the two neighbours. */
const SHORTLIST = 3;
/** A translation belongs to a source that it fits this well, and this much better than its own. */
const BELONGING = { share: 0.75, lead: 0.2 };
/** In this many other entries, a word has shown what it is translated with. */
const FAMILIAR = 3;
const RARE_RANK = 10_000;
const IS_RARE = /* @__PURE__ */ new EntryColumn((entry, table) =>
  Number((table.rankOf(entry) ?? 0) > RARE_RANK),
);

interface Rival extends Links {
  readonly place: number;
}

export function suspectUnrelated(surroundings: Surroundings, place: number): Suspicion[] {
  const { pairs, typicalScore } = surroundings;
  const pair = pairs[place];
  const share = surroundings.isProse ? DOUBTFUL.shareInProse : DOUBTFUL.share;
  if (pair.score >= share * typicalScore) return [];
  if (pair.source.size + pair.target.size < FEWEST_WORDS) return [];
  if (surroundings.fitOf(pair).meanCover >= DOUBTFUL.cover) return [];
  return [gatherSuspicion(surroundings, place)];
}

function gatherSuspicion(surroundings: Surroundings, place: number): Suspicion {
  const { pairs, typicalScore, concordance } = surroundings;
  const pair = pairs[place];
  const fit = surroundings.fitOf(pair);
  const { source, target } = pair;
  const rival = findRival(surroundings, place);
  const belongs =
    rival !== undefined &&
    rival.score >= Math.max(BELONGING.share * typicalScore, pair.score + BELONGING.lead);
  const other = rival && pairs[rival.place];
  const rivalFit =
    other &&
    new Fit(
      other.source,
      target,
      rival.similarities,
      concordance,
      concordance.standIns(pair, other),
    );
  const evidence = {
    score: pair.score,
    typicalScore,
    sourceCover: fit.cover("source"),
    targetCover: fit.cover("target"),
    closestWords: Math.max(...fit.closest.source),
    sourceSurprise: surpriseOf(fit, "source"),
    targetSurprise: surpriseOf(fit, "target"),
    sourceKnown: coverage(source.text),
    targetKnown: coverage(target.text),
    sourceRarity: rarityOf(source),
    targetRarity: rarityOf(target),
    sourceWords: Math.log(source.size),
    targetWords: Math.log(target.size),
    misfit: Math.min(1.5, Math.abs(surroundings.stretch(source, target))),
    rivalScore: rival?.score ?? 0,
    rivalCover: rivalFit?.meanCover ?? 0,
    isRivalBeside: Number(belongs && Math.abs(rival.place - place) === 1),
    // Then the rival has lost its own translation too, as in a shift.
    rivalLead: belongs ? rival.score - pairs[rival.place].score : 0,
    // Sources that mean the same rightly share a translation.
    rivalLikeness: other ? linksOf(source.text, other.source.text).score : 0,
  };
  const isOutlier =
    surroundings.isProse &&
    pair.score < GLARING_IN_PROSE.share * typicalScore &&
    fit.meanCover < GLARING_IN_PROSE.cover;
  const isGlaring =
    isOutlier ||
    GLARING.some(
      ({ words, known, score, cover }) =>
        Math.min(source.size, target.size) >= words &&
        Math.min(evidence.sourceKnown, evidence.targetKnown) >= known &&
        pair.score < score &&
        fit.meanCover < cover,
    );
  return { kind: "unrelated", evidence, isGlaring, belongsTo: belongs ? rival.place : undefined };
}

/** How much of a side is familiar words that lack a counterpart. */
function surpriseOf(fit: Fit, side: SideName): number {
  const surprises: number[] = [];
  for (let at = 0; at < fit[side].size; at++)
    surprises.push(Math.min(1, fit.counts[side][at] / FAMILIAR) * (1 - fit.closest[side][at]));
  return weightedMean(fit[side], surprises);
}

function rarityOf({ text, size }: Side): number {
  return IS_RARE.sum(text) / size;
}

/** The pair with another source that best fits the translation at `own`. */
function findRival(surroundings: Surroundings, own: number): Rival | undefined {
  const { pairs, isProse } = surroundings;
  const text = pairs[own].target;
  const start = Math.max(0, own - REACH);
  const end = Math.min(pairs.length, own + REACH);
  const likeness = surroundings.pooledSources.likenessTo(text, start, end);
  if (isProse) {
    const { least, most } = surroundings.sourceLengthsFor(text, MOST_MISFIT);
    for (let place = start; place < end; place++) {
      const { length } = pairs[place].source;
      if (length < least || length > most) likeness[place - start] = 0;
    }
  }
  const places = new Set([own - 1, own + 1]);
  for (const at of topK(likeness, SHORTLIST)) places.add(start + at);
  let rival: Rival | undefined;
  for (const place of places) {
    const source = pairs[place]?.source;
    if (!source || source.prose === pairs[own].source.prose) continue;
    const { score, similarities } = linksOf(source.text, text.text);
    if (!rival || score > rival.score) rival = { place, score, similarities };
  }
  return rival;
}
