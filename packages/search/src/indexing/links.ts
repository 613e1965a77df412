import { type EncodedText, type Link, type Scorer, weighted } from "@clsts/scorers";
import { clampCosine, guardScorer } from "@clsts/scorers/internal";

/** Below this, two words are no more alike than chance makes some pair in a passage. */
const LEAST_SIMILARITY = 0.45;

/** A query's word links only to words that come this close to its best. */
const SHARE_OF_BEST = 0.8;

/** Articles, pronouns and prepositions weigh less than this. */
const LIGHT = 15;

/** A text, and where it starts in the string that its tokens' offsets should point into. */
interface Placed {
  readonly text: EncodedText;
  readonly start: number;
}

/**
 * The words of a passage to highlight, in order: every one that means what a word of the query means.
 * A query word's share of the query is divided among its links as their `weight`.
 */
export function linksBetween(query: Placed, passage: Placed, scorer: Scorer): Link[] {
  const [sources, targets] = [query.text.words, passage.text.words];
  const similarities = guardScorer(scorer).similarities ?? weighted.similarities;
  const { data, columns } = similarities(query.text, passage.text);
  // A query of small words alone is still about those.
  const light = Math.min(LIGHT, Math.max(...sources.map(({ weight }) => weight)) / 2);
  const floors = sources.map(({ weight }, row) => {
    const best = Math.max(...data.subarray(row * columns, (row + 1) * columns));
    return weight < light ? Infinity : Math.max(LEAST_SIMILARITY, SHARE_OF_BEST * best);
  });
  const cells = targets.flatMap(({ weight }, column) => {
    const at = (row: number): number => data[row * columns + column];
    const rows = [...floors.keys()].filter((row) => at(row) >= floors[row]);
    const row = rows.reduce((best, other) => (at(other) > at(best) ? other : best), rows[0]);
    return rows.length === 0 || weight < light / 2 ? [] : { row, column, similarity: at(row) };
  });
  const total = sources.reduce((sum, { weight }) => sum + weight, 0);
  return cells.map(({ row, column, similarity }) => ({
    source: tokenAt(query, row),
    target: tokenAt(passage, column),
    similarity: clampCosine(similarity),
    weight: sources[row].weight / total / cells.filter((cell) => cell.row === row).length,
  }));
}

function tokenAt({ text, start: offset }: Placed, position: number): Link["source"] {
  const token = text.tokens[position];
  return { text: token.text, start: offset + token.start, end: offset + token.end };
}
