import type { EncodedText, Encoder } from "@clsts/scorers";
import { inputError } from "../errors.js";
import { checkLengths } from "../limits.js";
import { hubnessInCorpus } from "../margin/hubness.js";
import { MAXIMUM_TEXTS } from "../shortlist/workspace.js";
import { findFault } from "./check-segment.js";
import { cutIntoRuns, type IndexEntries, type NumberedEntry } from "./entries.js";
import type { Host } from "./host.js";
import { assertSamePack } from "./pack-identity.js";
import { createSegment, type Segment, writeSegment } from "./segment.js";
import type { Survey } from "./survey.js";

const LAST_LINE = 2 ** 32 - 1;

/** A smaller segment is a poor sample of the corpus, and borrows texts from the earlier ones. */
const SELF_SUFFICIENT = 1024;

/** From this size, hubness is measured against a smaller sample, or it would take most of a build. */
const LARGE_SEGMENT = 8192;
const SMALL_SAMPLE = 256;

export interface BuildIndexOptions {
  /** A pack's encoder, in the language of the texts. */
  encoder: Encoder;
  signal?: AbortSignal;
  /** Is told how many texts are done, after each segment. A stream has no total. */
  onProgress?: (done: number) => void;
}

/** The bytes of each segment that `entries` add to the index of `survey`, which it keeps current. */
export async function* buildSegments(
  entries: IndexEntries,
  { survey, name }: { survey: Survey; name: string },
  { encoder, signal, onProgress }: BuildIndexOptions,
  host: Host,
): AsyncGenerator<Uint8Array> {
  if (survey.segments > 0) assertSamePack(name, survey.pack, encoder);
  if (!encoder.checksum) {
    const message = "An index needs a pack's encoder. Make a pack of these vectors first.";
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const { texts: textsBefore, lastLine: linesBefore } = survey;

  async function build(run: readonly NumberedEntry[]): Promise<Uint8Array> {
    signal?.throwIfAborted();
    const numbered = run.map((entry) => ({ ...entry, line: linesBefore + entry.line }));
    checkRoom(name, survey.texts, numbered);
    const encoded = await encoder.encode(run.map(({ text }) => text));
    checkEntryLengths(encoded, run);
    const borrowed = run.length < SELF_SUFFICIENT ? await encoder.encode(survey.sample) : [];
    const corpus = [...borrowed, ...encoded];
    const sample = run.length < LARGE_SEGMENT ? undefined : SMALL_SAMPLE;
    const hubness = await host({ queries: encoded, corpus }, (engine) =>
      hubnessInCorpus(encoded, corpus, { ...engine, signal, sample }),
    );
    const segment = { ...createSegment(numbered, encoded, encoder), hubness };
    checkReadable(name, segment);
    survey.add(segment);
    onProgress?.(survey.texts - textsBefore);
    return writeSegment(segment);
  }

  for await (const run of cutIntoRuns(entries)) yield await build(run);
  // Even an index of nothing knows its pack.
  if (survey.segments === 0) yield await build([]);
  signal?.throwIfAborted();
}

/** One segment that readers refuse would take the whole index with it. */
function checkReadable(name: string, segment: Segment): void {
  const fault = findFault(segment);
  if (!fault) return;
  const message = `${name} cannot hold the ${fault} that this encoder gives. Use a pack's encoder as it is.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}

function checkRoom(name: string, held: number, run: readonly NumberedEntry[]): void {
  if (held + run.length <= MAXIMUM_TEXTS && run.every(({ line }) => line <= LAST_LINE)) return;
  const message = `${name} can hold ${MAXIMUM_TEXTS} texts, on lines up to ${LAST_LINE}. Start another index.`;
  throw inputError("CLSTS_TOO_LARGE", message);
}

/** The error has the text's `line`, since a place in one run would mean nothing to the caller. */
function checkEntryLengths(encoded: readonly EncodedText[], run: readonly NumberedEntry[]): void {
  try {
    checkLengths(encoded, "corpus");
  } catch (error) {
    const { code, message, index } = Object(error);
    throw Object.assign(inputError(code, message), { line: run[index].line });
  }
}
