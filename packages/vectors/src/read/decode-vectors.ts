import { decompress, type Source } from "@clsts/formats";
import { invalidVectors } from "../errors.js";
import type { VectorTable } from "../vector-table.js";
import { ByteReader } from "./byte-reader.js";
import type { ReadVectorsOptions } from "./options.js";
import { inspectTextHead } from "./text-head.js";
import { readWord2vecBinary, readWord2vecText } from "./word2vec.js";

export async function decodeVectors(
  source: Source,
  options: ReadVectorsOptions = {},
): Promise<VectorTable> {
  const reader = new ByteReader({ name: source.name, bytes: decompress(source) }, options.signal);
  try {
    const head = inspectTextHead(await reader.peek(1 << 19));
    const { newline, firstFields, valueCounts } = head;
    if (!/^\d+ \d+$/.test(firstFields.join(" "))) {
      if (!valueCounts[0]) throw invalidVectors(source.name, "is not a vector file");
      return await readWord2vecText(
        reader,
        { newline, dimensions: valueCounts[0], linesBefore: 0 },
        options,
      );
    }
    const [rows, dimensions] = firstFields.map(Number);
    reader.position += head.firstBytes;
    const read =
      head.continuesAsText || valueCounts[1] === dimensions ? readWord2vecText : readWord2vecBinary;
    return await read(reader, { rows, dimensions, newline, linesBefore: head.firstLines }, options);
  } finally {
    await reader.close();
  }
}
