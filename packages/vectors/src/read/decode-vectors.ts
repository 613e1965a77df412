import type { Source } from "@clsts/formats";
import {
  binaryKind,
  canonicalEncoding,
  commonest,
  concatenate,
  decompress,
  markedEncoding,
} from "@clsts/formats/internal";
import { isContainer } from "../container.js";
import { invalidVectors } from "../errors.js";
import { describeForeignFile } from "../foreign-files.js";
import { type Pack, parsePack } from "../pack/pack.js";
import { VectorTable } from "../vector-table.js";
import { ByteReader } from "./byte-reader.js";
import { readFastText } from "./fasttext.js";
import { isFastText } from "./fasttext-header.js";
import { isFloretHeader, readFloretText } from "./floret.js";
import { readNpy } from "./npy.js";
import { isNpy } from "./npy-header.js";
import { type ReadVectorsOptions, warnOfUnusedWords } from "./options.js";
import { packToTable } from "./pack-table.js";
import { inspectTextHead, type TextHead } from "./text-head.js";
import { toUtf8 } from "./to-utf8.js";
import { readWord2vecBinary, readWord2vecText } from "./word2vec.js";

/** Holds a whole line of the most dimensions. */
const HEAD_BYTES = 1 << 19;
const UTF8_MARK_BYTES = 3;

/**
 * Reads a stream of word2vec text or binary, GloVe, fastText, floret text, npy or a pack, or gzip of
 * one of these. The content decides which. It needs no Node, and reports no progress.
 *
 * Throws `CLSTS_INVALID_VECTORS` for an empty, damaged or foreign file, and
 * `CLSTS_UNSUPPORTED_VECTORS` or `CLSTS_UNSUPPORTED_VERSION` for a variant that it cannot read.
 */
export async function decodeVectors(
  source: Source,
  options: Omit<ReadVectorsOptions, "onProgress"> = {},
): Promise<VectorTable> {
  const content = await decodeVectorsOrPack(source, options);
  return content instanceof VectorTable ? content : packToTable(content, options);
}

/** As `decodeVectors`, but a pack comes back whole and undecoded. */
export async function decodeVectorsOrPack(
  source: Source,
  options: ReadVectorsOptions,
): Promise<VectorTable | Pack> {
  const { name } = source;
  const reader = new ByteReader({ name, bytes: decompress(source) }, options.signal);
  try {
    const head = await reader.peek(HEAD_BYTES);
    if (isNpy(head)) return await readNpy(reader, options);
    if (isContainer(head)) {
      warnOfUnusedWords(name, options);
      return await readPackStream(reader);
    }
    if (isFastText(head)) {
      warnOfUnusedWords(name, options);
      return await readFastText(reader, options);
    }
    const marked = markedEncoding(head);
    const encoding = marked ?? canonicalEncoding(options.encoding);
    if (encoding.startsWith("utf-16")) return await decodeAs(encoding, reader, options);
    if (marked) reader.position += UTF8_MARK_BYTES;
    return await readByFirstLine(reader, { ...options, encoding });
  } finally {
    await reader.close();
  }
}

function decodeAs(encoding: string | undefined, reader: ByteReader, options: ReadVectorsOptions) {
  return decodeVectorsOrPack(toUtf8(reader, { encoding }), { ...options, encoding: "utf-8" });
}

async function readByFirstLine(
  reader: ByteReader,
  options: ReadVectorsOptions,
): Promise<VectorTable | Pack> {
  const bytes = await reader.peek(HEAD_BYTES);
  const head = inspectTextHead(bytes);
  const { firstFields, newline, isQuoted } = head;
  if (isFloretHeader(firstFields)) {
    reader.position += head.firstBytes;
    return readFloretText(reader, head, options);
  }
  const shape = claimedShape(firstFields);
  if (shape && !head.continuesAsText && head.valueCounts[1] !== shape.dimensions) {
    warnOfUnusedWords(reader.name, options);
    reader.position += head.firstBytes;
    return readWord2vecBinary(reader, shape, options);
  }
  const hasHeader = shape !== undefined || head.startsWithColumnNumbers;
  const dimensions = shape?.dimensions ?? commonest(head.valueCounts.slice(hasHeader ? 1 : 0));
  const problem = shape ? undefined : whyNotGlove(bytes, head, dimensions);
  if (problem) throw invalidVectors(reader.name, problem);
  if (options.encoding !== "utf-8") return decodeAs(options.encoding, reader, options);

  warnOfUnusedWords(reader.name, options);
  if (hasHeader) reader.position += head.firstBytes;
  const linesBefore = hasHeader ? head.firstLines : 0;
  const layout = { rows: shape?.rows, dimensions, newline, linesBefore, isQuoted };
  return readWord2vecText(reader, layout, options);
}

/** What a first line claims, if it is word2vec's header. */
function claimedShape(fields: string[]): { rows: number; dimensions: number } | undefined {
  const [rows, dimensions] = fields.map(Number);
  return /^\d+ \d+$/.test(fields.join(" ")) ? { rows, dimensions } : undefined;
}

function whyNotGlove(bytes: Uint8Array, head: TextHead, dimensions: number): string | undefined {
  if (head.firstFields.length === 0) return "is empty: it holds no vectors";
  const foreign = describeForeignFile(bytes);
  if (foreign) return `is not a vector file but ${foreign}`;
  const kind = binaryKind(bytes)?.kind;
  if (kind) return `is ${kind}. Take the vectors out of it, as word2vec text in UTF-8`;
  if (bytes[0] === 0 || bytes[1] === 0)
    return "is not UTF-8. If it is UTF-16, pass --encoding utf-16le or utf-16be";
  if (head.isBareMatrix) return "has numbers but no words. Start each line with its word";
  if (dimensions >= 2) return undefined;
  if (head.isDelimited) {
    return "has commas or semicolons between its numbers. Save it with tabs or spaces between them";
  }
  return "is not in a known vector format. In a text file, each line is a word and then numbers such as -0.25, with spaces between";
}

async function readPackStream(reader: ByteReader): Promise<Pack> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of reader.rest()) chunks.push(chunk);
  return parsePack(concatenate(chunks), reader.name);
}
