import type { VectorTable } from "../vector-table.js";
import type { ByteReader } from "./byte-reader.js";
import { type FastTextHeader, readFastTextHeader } from "./fasttext-header.js";
import { floatRows, readMatrix } from "./float-rows.js";
import type { ReadVectorsOptions } from "./options.js";
import { encodeCharacters, meanOfRows } from "./subwords.js";
import { TableBuilder } from "./table-builder.js";

/**
 * A fastText model (Bojanowski et al. 2017). A word's vector is the mean of its own row and the rows
 * that its character n-grams hash to. An unknown word has only the latter.
 *
 * Values follow gensim, which also gives n-grams to `</s>`, the end of a line. fastText gives it
 * none. No text has that token, so no score depends on it.
 */
export async function readFastText(
  reader: ByteReader,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const header = await readFastTextHeader(reader);
  const { words, dimensions: columns } = header;
  const builder = new TableBuilder(reader.name, { dimensions: columns }, options);
  let row = 0;
  for await (const vector of floatRows(reader, { rows: words.length, columns, width: 4 })) {
    builder.add(words[row++], vector);
  }
  const table = builder.finish();
  if (header.longest === 0) return table;

  const buckets = await readMatrix(reader, { rows: header.buckets, columns, width: 4 });
  for (const [index, word] of table.words.entries()) {
    options.signal?.throwIfAborted();
    const own = table.vectors.data.subarray(index * columns, (index + 1) * columns);
    own.set(meanOfRows(buckets, hashedRows(word, header), own) ?? own);
  }
  table.guess = (word) => meanOfRows(buckets, hashedRows(word, header));
  return table;
}

function hashedRows(word: string, { shortest, longest, buckets }: FastTextHeader): number[] {
  const { bytes, starts } = encodeCharacters(`<${word}>`);
  const characters = starts.length - 1;
  const rows: number[] = [];
  for (let first = 0; first < characters; first++) {
    let hash = 0x811c9dc5;
    for (let length = 1; length <= longest && first + length <= characters; length++) {
      // FNV-1a, except that fastText extends each byte's sign.
      for (let at = starts[first + length - 1]; at < starts[first + length]; at++) {
        hash = Math.imul(hash ^ ((bytes[at] << 24) >> 24), 0x01000193);
      }
      const isLoneMark = length === 1 && (first === 0 || first === characters - 1);
      if (length >= shortest && !isLoneMark) rows.push((hash >>> 0) % buckets);
    }
  }
  return rows;
}
