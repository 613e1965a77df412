import { coverage, loadScorer } from "@clsts/scorers";
import { type SearchResult, search } from "@clsts/search/node";
import { locate } from "./errors.js";
import { isBlank, type NumberedText, type TextFile } from "./input/texts.js";
import type { ScoringFlags } from "./options.js";
import { inform, showProgress } from "./output/messages.js";
import { openEncoders, scorerRequest } from "./scoring.js";

export interface SearchFlags extends ScoringFlags {
  top: number;
  exact?: boolean;
}

export interface Answer extends NumberedText {
  /** The share of the query's words that are known. */
  coverage: number;
  matches: (NumberedText & { score: number; margin?: number })[];
}

export const EXACT_HELP =
  "rank every line by the scorer itself, with no shortlist or margin; slower";

/** Searches one file's texts for each of another's. A blank query has no matches. */
export async function searchFiles(files: [TextFile, TextFile], flags: SearchFlags) {
  const { top, exact, threads } = flags;
  const scorer = scorerRequest(flags);
  // A misspelt scorer is reported before the texts are encoded.
  await loadScorer(scorer);

  const filled = files.map(({ texts }) => texts.filter((text) => !isBlank(text)));
  const sides = files.map(({ name }, side) => ({
    name,
    texts: filled[side].map(({ text }) => text),
  }));
  const encoders = await openEncoders(sides[0], sides[1], flags);
  const encoded = await Promise.all(
    encoders.map((encoder, side) => encoder.encode(sides[side].texts)),
  );

  const options = { top, exact, threads, scorer, onProgress: showProgress("Searching") };
  const { matches, statistics } = await search(encoded[0], encoded[1], options).catch(
    (error: unknown) => {
      const { side, index }: { side?: string; index?: number } = Object(error);
      const at = side === "query" ? 0 : 1;
      throw index === undefined ? error : locate(error, files[at].name, filled[at][index].line);
    },
  );

  if (exact) reportPruning(statistics);

  let next = 0;
  const answers = files[0].texts.map((query): Answer => {
    const { line, text } = query;
    if (isBlank(query)) return { line, text, coverage: 0, matches: [] };
    const row = next++;
    const found = matches[row].map(({ index, score, margin }) => {
      const match = filled[1][index];
      return { line: match.line, text: match.text, score, margin };
    });
    return { line, text, coverage: coverage(encoded[0][row]), matches: found };
  });
  return { answers, coverages: encoded.map((texts) => texts.map(coverage)) };
}

function reportPruning({ pairs, scored }: SearchResult["statistics"]): void {
  if (scored === pairs) return;
  const [some, all] = [scored, pairs].map((count) => count.toLocaleString("en"));
  inform(
    `Scored ${some} of ${all} pairs; ${(100 - (100 * scored) / pairs).toFixed(2)}% were pruned.`,
  );
}
