import type { PlagiarismReport } from "@clsts/align/internal";
import { search } from "@clsts/search/node";
import { assertOptions } from "../arguments.js";
import * as anywhere from "../plagiarism.js";

export interface PlagiarismOptions extends anywhere.PlagiarismOptions {
  /** The most threads that search. Every core by default. */
  threads?: number;
}

/** The `plagiarism` of `clsts`, with the same results, on threads. */
export async function plagiarism(
  suspect: string | anywhere.PlagiarismDocument,
  sources: readonly (string | anywhere.PlagiarismDocument)[],
  options: PlagiarismOptions = {},
): Promise<PlagiarismReport> {
  assertOptions(options, { ...anywhere.PLAGIARISM_OPTIONS, threads: true });
  const { threads } = options;
  return anywhere.plagiarismBy(
    (queries, corpus, settings) => search(queries, corpus, { ...settings, threads }),
    suspect,
    sources,
    options,
  );
}
