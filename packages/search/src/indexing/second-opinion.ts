// In a batch, a near miss loses to its own query. A query that comes alone has no such help, so its
// best few candidates are compared with it in more ways.
import { type EncodedText, greedy, mean, type Word } from "@clsts/scorers";
import { NEIGHBORHOOD } from "../neighbor-lists.js";
import type { Match } from "../result.js";
import type { Workspace } from "../shortlist/workspace.js";
import type { StoredTexts } from "./stored-texts.js";

/** How many of a query's best by margin are compared again, at the least. */
export const REVIEWED = 8;

/** A softmax regression over the candidates, fitted on tuning sets of TED, EMEA and STSb. */
const WEIGHTS = {
  margin: 0.21,
  score: 0.93,
  hubness: 0.02,
  question: -0.13,
  length: -0.19,
  mean: 0.45,
  greedy: 0.19,
};

/** Keeps a few characters from counting for much between very short texts. */
const LENGTH_PADDING = 5;

/** An index's texts, as written and as vectors. */
interface ReviewedCorpus {
  readonly stored: StoredTexts;
  readonly workspace: Workspace;
  readonly hubness: Float32Array;
}

/** The matches in a new order. A margin is now the lead over the mean of the four best. */
export function review(
  query: { text: string; encoded: EncodedText },
  matches: readonly Match[],
  { stored, workspace, hubness }: ReviewedCorpus,
): Match[] {
  const dimensions = query.encoded.words.find(({ vector }) => vector)?.vector?.length ?? 0;
  const source = bagOf(query.encoded.words.map(({ vector }) => vector));
  const reviewed = matches.map(({ index, score, margin = 0 }) => {
    const { text } = stored.at(index);
    const target = bagOf(vectorsOf(workspace, index, dimensions));
    const ratio = (query.text.length + LENGTH_PADDING) / (text.length + LENGTH_PADDING);
    const merit =
      WEIGHTS.margin * margin +
      WEIGHTS.score * score +
      WEIGHTS.hubness * hubness[index] +
      WEIGHTS.question * Number(query.text.includes("?") !== text.includes("?")) +
      WEIGHTS.length * Math.min(1, Math.log(ratio) ** 2) +
      WEIGHTS.mean * (mean.score(source, target) ?? 0) +
      WEIGHTS.greedy * (greedy.score(source, target) ?? 0);
    return { index, score, margin: merit };
  });
  reviewed.sort((a, b) => b.margin - a.margin || a.index - b.index);
  const best = reviewed.slice(0, NEIGHBORHOOD);
  const usual = best.reduce((sum, { margin }) => sum + margin, 0) / best.length;
  return reviewed.map((match) => ({ ...match, margin: match.margin - usual }));
}

function vectorsOf({ corpus, depth }: Workspace, text: number, dimensions: number): Float32Array[] {
  const words = corpus.members.subarray(corpus.starts[text], corpus.starts[text + 1]);
  return Array.from(words, (word) => corpus.vectors.slice(word * depth, word * depth + dimensions));
}

/** Words of equal weight, since the small ones are what near misses differ in. */
function bagOf(vectors: readonly Word["vector"][]): EncodedText {
  const words = vectors
    .filter((vector) => vector?.some((value) => value !== 0))
    .map((vector) => ({ form: "", vector, norm: 1, known: true, weight: 1 }));
  return { tokens: words.map(() => ({ text: "", start: 0, end: 0 })), words };
}
