// The paper's two applications, as tasks that any scorer can be put to.

import type { Passage } from "@clsts/eval";
import { characterRecallAtK, evaluateDetection } from "@clsts/eval";
import type { ParallelArticle } from "@clsts/eval/internal";
import {
  makeComparable,
  overlaps,
  plantPassages,
  type StandInDocument,
} from "@clsts/eval/internal";
import type { Encoder, Scorer } from "@clsts/scorers";
import { splitSentences } from "@clsts/text";
import { type Encoders, prepareScoring } from "./scoring.js";

export const RANKS = [1, 5, 10, 20];

/** A fragment has this many sentences, and starts at the last sentence of the one before. */
const FRAGMENT_SENTENCES = 3;

/** Every scorer sees every pair, so only the first articles are used. */
const ARTICLES = { parallelSentences: 60, plagiarism: 24 };

export interface Task {
  /** How large the stand-in is, as a sentence. */
  readonly size: string;
  /** A scorer's figures, from 0 to 1. */
  measure(scorer: Scorer): number[];
}

/** Scores all pairs within each pair of comparable documents, and ranks them in one list. */
export async function parallelSentenceTask(
  articles: readonly ParallelArticle[],
  [from, to]: Encoders,
): Promise<Task> {
  const documents = await Promise.all(
    makeComparable(articles.slice(0, ARTICLES.parallelSentences)).map(
      async ({ source, target, parallel }) => ({
        sources: await from.encode(source),
        targets: await to.encode(target),
        partners: new Map(parallel),
      }),
    ),
  );
  const pairs = documents.flatMap(({ sources, targets, partners }) =>
    sources.flatMap((source, row) =>
      targets.map((target, column) => ({ source, target, gold: partners.get(row) === column })),
    ),
  );
  const gold = pairs.map((pair) => pair.gold);
  return {
    size: `${documents.length} pairs of documents, ${pairs.length} pairs of sentences, ${gold.filter(Boolean).length} of them parallel.`,
    measure(scorer) {
      const score = prepareScoring(
        scorer,
        documents.flatMap(({ sources }) => sources),
        documents.flatMap(({ targets }) => targets),
      );
      const scores = pairs.map(({ source, target }) => score(source, target));
      const { averagePrecision, recallAt90, recallAt80 } = evaluateDetection(scores, gold);
      return [averagePrecision, recallAt90, recallAt80];
    },
  };
}

/** Ranks all source fragments for each suspect fragment. Those with no planted text cannot add recall. */
export async function plagiarismTask(
  articles: readonly ParallelArticle[],
  [from, to]: Encoders,
): Promise<Task> {
  const { suspects, sources, cases } = plantPassages(articles.slice(0, ARTICLES.plagiarism));
  const candidates = await fragmentsOf(sources, from);
  const fragments = await fragmentsOf(suspects, to);
  const queries = fragments.filter(({ passage }) =>
    cases.some(({ suspect }) => overlaps(suspect, passage)),
  );
  return {
    size: `${cases.length} passages, in ${queries.length} fragments, against ${candidates.length} source fragments.`,
    measure(scorer) {
      const score = prepareScoring(scorer, candidates, fragments);
      const rankings = queries.map((query) => ({
        suspect: query.passage,
        sources: candidates
          .flatMap((candidate) => {
            const value = score(candidate, query);
            return value === null ? [] : [{ passage: candidate.passage, value }];
          })
          .sort((a, b) => b.value - a.value)
          .map(({ passage }) => passage),
      }));
      return RANKS.map((k) => characterRecallAtK(rankings, cases, k).recall);
    },
  };
}

async function fragmentsOf(documents: readonly StandInDocument[], encoder: Encoder) {
  const fragments: { passage: Passage; text: string }[] = [];
  for (const { name, text } of documents) {
    const sentences = splitSentences(text, { language: encoder.language });
    let last = 0;
    for (let first = 0; first < sentences.length; first = last) {
      last = Math.min(first + FRAGMENT_SENTENCES, sentences.length) - 1;
      const passage = { document: name, start: sentences[first].start, end: sentences[last].end };
      fragments.push({ passage, text: text.slice(passage.start, passage.end) });
      if (last === sentences.length - 1) break;
    }
  }
  const encoded = await encoder.encode(fragments.map(({ text }) => text));
  return fragments.map(({ passage }, index) => ({ passage, ...encoded[index] }));
}
