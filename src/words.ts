import { linkPairs } from "@clsts/align/internal";
import { choosePairEncoder, languagesOf } from "@clsts/languages";
import type { Token } from "@clsts/text";
import { assertOptions, sideOfText } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** `scorer` adds a `score`, and gives the links if it has `similarities`. */
export interface WordsOptions extends ScoringOptions {
  /** Splits the texts at spaces only, and links punctuation too. */
  tokenized?: boolean;
}

/** Two tokens that translate each other. `index` counts a text's tokens from 0. */
export interface LinkedTokens {
  source: Token & { index: number };
  target: Token & { index: number };
  /** Of the two words out of context. At most 1. */
  similarity: number;
}

export interface WordsResult {
  /** In order of source and then target. A word may have several, or none. */
  links: LinkedTokens[];
  /** As `score` gives them. */
  languages: [source: string | null, target: string | null];
  /** Only with a `scorer`. */
  score?: number | null;
}

/**
 * Links the words of a text to those of its translation, by meaning, spelling and order.
 *
 * @example
 * const { links } = await words("The black cat", "El gato negro");
 * links.map(({ source, target }) => `${source.text}-${target.text}`); // The-El, black-negro, cat-gato
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, and the codes of {@link ScoringOptions}.
 */
export async function words(
  source: string,
  target: string,
  options: WordsOptions = {},
): Promise<WordsResult> {
  assertOptions(options, { ...SCORING_OPTIONS, tokenized: true });
  const chosen = await chooseScorer(options);
  const encoder = await choosePairEncoder(
    sideOfText(source, "The first text"),
    sideOfText(target, "The second text"),
    options,
  );
  options.signal?.throwIfAborted();
  const scorer = options.scorer === undefined ? undefined : chosen;
  const strings = [[source], [target]] as const;
  const [{ texts, links, score }] = linkPairs(strings, await encoder.encode(...strings), {
    scorer,
    tokenized: options.tokenized,
  });
  function tokenAt(side: 0 | 1, index: number) {
    const { text, start, end } = texts[side].tokens[index];
    return { index, text, start, end };
  }
  return {
    links: links.map(({ source, target, similarity }) => {
      return { source: tokenAt(0, source), target: tokenAt(1, target), similarity };
    }),
    languages: languagesOf(texts, encoder),
    ...(scorer && { score }),
  };
}
