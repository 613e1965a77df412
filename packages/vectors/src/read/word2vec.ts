import { invalidVectors } from "../errors.js";
import type { VectorTable } from "../vector-table.js";
import type { ByteReader } from "./byte-reader.js";
import { LONGEST_WORD } from "./limits.js";
import type { ReadVectorsOptions } from "./options.js";
import { decodeWord, TableBuilder } from "./table-builder.js";
import { readTextRows, type TextLayout } from "./text-rows.js";

const [LINE_FEED, SPACE] = [10, 32];

/** The rows of word2vec text and fastText's .vec, or of GloVe, which claims no number of `rows`. */
export async function readWord2vecText(
  reader: ByteReader,
  layout: TextLayout & { rows?: number; isQuoted: boolean },
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const builder = new TableBuilder(reader.name, layout, options);
  await readTextRows(reader, layout, (word, vector) => {
    builder.add(layout.isQuoted && word ? unquote(word) : word, vector);
    return !builder.isFull;
  });
  return builder.finish();
}

/** R escapes a quote with a backslash, and spreadsheets double it. */
function unquote(word: string): string {
  return /^"(.+)"$/s.exec(word)?.[1].replace(/["\\]"/g, '"') ?? word;
}

/** Each row is a word, a space and little-endian floats. The C tool adds a line feed; gensim not. */
export async function readWord2vecBinary(
  reader: ByteReader,
  shape: { rows: number; dimensions: number },
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const builder = new TableBuilder(reader.name, shape, options);
  const vector = new Float32Array(shape.dimensions);
  const vectorBytes = new Uint8Array(vector.buffer);
  for (let row = 1; !builder.isFull; row++) {
    while ((await reader.fill(1)) && reader.bytes[reader.position] === LINE_FEED) reader.position++;
    if (reader.available === 0) break;
    const length = await reader.distanceTo(SPACE, LONGEST_WORD);
    if (length < 0 && reader.available <= LONGEST_WORD) throw reader.truncated(`row ${row}`);
    if (length < 0) {
      throw invalidVectors(reader.name, `has no word at row ${row}. Copy or download it again`);
    }
    const bytes = await reader.take(length + 1 + vectorBytes.length, `row ${row}`);
    vectorBytes.set(bytes.subarray(length + 1));
    builder.add(decodeWord(bytes.subarray(0, length)), vector);
  }
  return builder.finish();
}
