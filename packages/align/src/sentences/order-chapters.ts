import { type Encoder, weighted } from "@clsts/scorers";
import { search } from "@clsts/search";

/** So many of a chapter's sentences are looked up. */
const SAMPLE = 15;

/**
 * Puts a translation's chapters in the order of its source's sentences, however the source is cut
 * into files. A chapter goes where the middle one of its longest sentences finds its match.
 */
export async function orderChapters<Sentence extends { readonly text: string }>(
  chapters: readonly Sentence[][],
  source: readonly { readonly text: string }[],
  [sourceEncoder, targetEncoder]: readonly Encoder[],
): Promise<Sentence[][]> {
  const samples = chapters.map((sentences) =>
    sentences.toSorted((a, b) => b.text.length - a.text.length).slice(0, SAMPLE),
  );
  const { matches } = await search(
    await targetEncoder.encode(samples.flat().map(({ text }) => text)),
    await sourceEncoder.encode(source.map(({ text }) => text)),
    { top: 1, scorer: weighted },
  );
  let next = 0;
  const placed = samples.map((sample, chapter) => {
    const found = sample.flatMap(() => matches[next++].map(({ index }) => index));
    return { chapter, place: found.sort((a, b) => a - b)[found.length >> 1] ?? source.length };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ chapter }) => chapters[chapter]);
}
