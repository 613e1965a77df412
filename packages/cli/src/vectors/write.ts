import { type VectorTable, writeWord2vecBinary, writeWord2vecText } from "@clsts/vectors";
import { usageError } from "../errors.js";
import { gzipIfNamed } from "../output/gzip.js";
import { showProgress, warn } from "../output/messages.js";

export const VECTOR_FORMATS = ["word2vec-text", "word2vec-binary", "pack"] as const;
export type VectorFormat = (typeof VECTOR_FORMATS)[number];

const BY_ENDING: [RegExp, VectorFormat][] = [
  [/^-$|\.(vec|txt)(\.gz)?$/i, "word2vec-text"],
  [/\.bin(\.gz)?$/i, "word2vec-binary"],
  [/\.pack$/i, "pack"],
];

export function vectorFormatOf(path: string): VectorFormat {
  const [, format] = BY_ENDING.find(([ending]) => ending.test(path)) ?? [];
  if (format) return format;
  throw usageError(
    `The name ${path} gives no vector format. End it in .vec, .txt, .bin or .pack, or give --format.`,
  );
}

/** The chunks of a word2vec file, compressed if `path` ends in .gz. */
export async function* word2vecChunks(
  table: VectorTable,
  format: Exclude<VectorFormat, "pack">,
  path: string,
): AsyncGenerator<Uint8Array> {
  const skipped: string[] = [];
  const write = format === "word2vec-text" ? writeWord2vecText : writeWord2vecBinary;
  const chunks = write(table, {
    onSkip: (word) => skipped.push(word),
    onProgress: showProgress("Writing vectors"),
  });
  yield* gzipIfNamed(path, chunks);
  if (skipped.length === 0) return;
  warn(
    `Words that are empty or hold a space cannot go in a word2vec file. Left out: ${skipped.length}, the first being ${JSON.stringify(skipped[0])}.`,
  );
}
