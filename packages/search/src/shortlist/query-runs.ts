import type { EncodedText } from "@clsts/scorers";
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { type FlatTexts, flattenTexts } from "./flat-texts.js";
import type { WorkspaceSize } from "./workspace.js";

/** Queries pass through a workspace in runs of at most this size. */
const RUN = { texts: 8192, tokens: 2 ** 17 };

/** A search's queries, cut into runs. Each is flattened once, when it is first asked for. */
export class QueryRuns {
  /** Where each run starts, and where the last one ends. */
  readonly starts = [0];
  readonly #flats: FlatTexts[] = [];

  constructor(readonly texts: readonly EncodedText[]) {
    for (let end = 0; end < texts.length; this.starts.push(end)) end = endOfRun(texts, end);
  }

  get count(): number {
    return this.starts.length - 1;
  }

  flat(run: number): FlatTexts {
    this.#flats[run] ??= flattenTexts(this.texts.slice(this.starts[run], this.starts[run + 1]));
    return this.#flats[run];
  }
}

function endOfRun(queries: readonly EncodedText[], first: number): number {
  const last = Math.min(first + RUN.texts, queries.length);
  let end = first;
  for (let tokens = 0; end < last && tokens + queries[end].words.length <= RUN.tokens; end++) {
    tokens += queries[end].words.length;
  }
  return end;
}

/** Room for any run of these queries, or of any queries at all. */
export function roomForRuns(queries?: readonly EncodedText[]): WorkspaceSize["queries"] {
  const lengths = queries?.map(({ words }) => words.length);
  const tokens = Math.min(RUN.tokens, lengths?.reduce((a, b) => a + b, 0) ?? RUN.tokens);
  const longest = lengths?.reduce((a, b) => Math.max(a, b), 0) ?? MAXIMUM_WORDS;
  return { texts: RUN.texts, tokens, words: tokens, trigrams: 0, longest };
}
