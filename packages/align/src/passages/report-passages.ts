import { inputError } from "@clsts/errors";
import type { Origin } from "@clsts/formats";
import type { Encoder } from "@clsts/scorers";
import type { PassagePair, TranslatedPassage } from "./describe.js";
import { type FindPassagesOptions, findPassages } from "./find-passages.js";
import { quotationsIn } from "./quotations.js";

export interface NamedDocument {
  readonly name: string;
  readonly text: string;
  /** For text that was taken out of markup, so that a report's offsets point into the file. */
  readonly origin?: Origin;
}

export interface ReportedDocument extends NamedDocument {
  /** `null` for a source that could not be compared. */
  readonly language: string | null;
}

/** A passage, with the text of both sides. */
export interface ReportedPassage extends TranslatedPassage {
  readonly suspect: TranslatedPassage["suspect"] & { readonly text: string };
  readonly source: TranslatedPassage["source"] & { readonly text: string };
  /** Whether all of its pairs are. */
  readonly quoted: boolean;
  /** A pair is `quoted` if most of the suspect's side stands in quotation marks. */
  readonly pairs: readonly (PassagePair & { readonly quoted: boolean })[];
}

/** What was compared, and what was found. */
export interface PlagiarismReport {
  readonly suspect: ReportedDocument;
  /** All that were given, in their order. */
  readonly sources: readonly ReportedDocument[];
  readonly passages: readonly ReportedPassage[];
}

/**
 * As `findPassages`, with all that a report shows. `encoders` has the suspect's and then each
 * source's. A source with none is left out.
 *
 * @throws `CLSTS_MISSING_DATA` if no source is left, since finding nothing would then mean nothing.
 */
export async function reportPassages(
  suspect: NamedDocument,
  sources: readonly NamedDocument[],
  [encoder, ...others]: readonly [Encoder, ...(Encoder | null)[]],
  options: FindPassagesOptions = {},
): Promise<PlagiarismReport> {
  const compared = others.flatMap((encoder, index) =>
    encoder ? [{ index, text: sources[index].text, encoder }] : [],
  );
  if (compared.length === 0) {
    throw inputError(
      "CLSTS_MISSING_DATA",
      `There is no source to compare ${suspect.name} with. Give another document, in a language that has a pack.`,
    );
  }
  const found = await findPassages({ text: suspect.text, encoder }, compared, options);
  const isQuoted = quotationsIn(suspect.text);
  return {
    suspect: { ...suspect, language: encoder.language },
    sources: sources.map((source, at) => ({ ...source, language: others[at]?.language ?? null })),
    passages: found.map(({ suspect: ours, source: theirs, ...figures }) => {
      const { index, text } = compared[theirs.index];
      const pairs = figures.pairs.map((pair) => ({ ...pair, quoted: isQuoted(pair.suspect) }));
      return {
        suspect: { ...ours, text: suspect.text.slice(ours.start, ours.end) },
        source: { ...theirs, index, text: text.slice(theirs.start, theirs.end) },
        ...figures,
        quoted: pairs.every(({ quoted }) => quoted),
        pairs,
      };
    }),
  };
}
