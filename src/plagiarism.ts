import { type NamedDocument, type PlagiarismReport, reportPassages } from "@clsts/align/internal";
import type { Control } from "@clsts/kernels";
import { chooseDocumentEncoders, type Language } from "@clsts/languages";
import { searchOn } from "@clsts/search/internal";
import { assertOptions, wrongType } from "./arguments.js";
import { hosting, type ThreadsOption } from "./hosting.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** A text, with what reports call it. Other keys come back with it in the report. */
export interface PlagiarismDocument extends Omit<NamedDocument, "name"> {
  readonly name?: string;
  /** Overrides `from` or `to`. */
  readonly language?: Language;
}

/** `from` is the suspect's language, and `to` that of all sources. `scorer` adds a `secondOpinion`. */
export interface PlagiarismOptions extends ScoringOptions, ThreadsOption, Control {
  /** The least `evidence` of a passage. The default, 7, takes two or three sentences. */
  minimumEvidence?: number;
}

/**
 * The passages of a document that say, sentence by sentence, what a source says. The sources may be
 * in any mix of languages. One that no pack fits is left out, and `onWarning` hears of it.
 *
 * @example
 * const { passages } = await plagiarism(essay, [article, { name: "Wikipedia", text }]);
 *
 * @throws `CLSTS_MISSING_DATA` if no source is left, and the codes of {@link ScoringOptions}.
 */
export async function plagiarism(
  suspect: string | PlagiarismDocument,
  sources: readonly (string | PlagiarismDocument)[],
  options: PlagiarismOptions = {},
): Promise<PlagiarismReport> {
  assertOptions(options, {
    ...SCORING_OPTIONS,
    minimumEvidence: true,
    threads: true,
    onProgress: true,
  });
  const scorer = await chooseScorer(options);
  if (!Array.isArray(sources)) throw wrongType("The list of sources", "an array");
  const first = named(suspect, "The suspect");
  const others = Array.from(sources, (source, index) => named(source, `Source ${index + 1}`));
  const { minimumEvidence, threads, signal, onProgress } = options;
  return reportPassages(first, others, await chooseDocumentEncoders(first, others, options), {
    minimumEvidence,
    scorer: options.scorer === undefined ? undefined : scorer,
    search: (queries, corpus, task) =>
      hosting({ scorer: task.scorer, threads, signal }, (host) =>
        searchOn(host, queries, corpus, task),
      ),
    signal,
    onProgress,
  });
}

function named(
  document: string | PlagiarismDocument,
  fallback: string,
): PlagiarismDocument & NamedDocument {
  if (typeof document === "string") return { name: fallback, text: document };
  const name = document?.name ?? fallback;
  if (typeof document?.text === "string" && typeof name === "string") return { ...document, name };
  throw wrongType(fallback, "a string, or { text, name } with strings");
}
