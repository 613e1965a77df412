import { decodeText, type Source } from "@clsts/formats";
import { binaryKind, decompress } from "@clsts/formats/internal";
import { concatenate } from "../concatenate.js";
import { invalidVectors } from "../errors.js";
import { describeForeignFile } from "../foreign-files.js";
import { type Pack, parsePack } from "../pack.js";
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
import { readWord2vecBinary, readWord2vecText } from "./word2vec.js";

/** Holds a whole line of the most dimensions. */
const HEAD_BYTES = 1 << 19;

/**
 * Reads a stream of word2vec text or binary, GloVe, fastText, floret text, npy or a pack, or gzip of
 * one of these. The content decides which. It needs no Node, and reports no progress.
 */
export async function decodeVectors(
  source: Source,
  options: Omit<ReadVectorsOptions, "onProgress"> = {},
): Promise<VectorTable> {
  const content = await decodeVectorsOrPack(source, options);
  return content instanceof VectorTable ? content : packToTable(content, options);
}

export async function decodeVectorsOrPack(
  source: Source,
  options: ReadVectorsOptions,
): Promise<VectorTable | Pack> {
  const { name } = source;
  const reader = new ByteReader({ name, bytes: decompress(source) }, options.signal);
  try {
    const head = await reader.peek(HEAD_BYTES);
    const start = String.fromCharCode(...head.subarray(0, 6));
    if (isNpy(head)) return await readNpy(reader, options);
    if (/^(\xff\xfe[^\0]|\xfe\xff)/.test(start))
      return await decodeVectorsOrPack(toUtf8(reader), options);
    if (start === "\x89CLSTS") {
      warnOfUnusedWords(name, options);
      return await readPackStream(reader);
    }
    if (isFastText(head)) {
      warnOfUnusedWords(name, options);
      return await readFastText(reader, options);
    }
    if (start.startsWith("\xef\xbb\xbf")) reader.position += 3;
    return await readByFirstLine(reader, options);
  } finally {
    await reader.close();
  }
}

async function readByFirstLine(
  reader: ByteReader,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const bytes = await reader.peek(HEAD_BYTES);
  const head = inspectTextHead(bytes);
  const { firstFields, newline } = head;
  if (isFloretHeader(firstFields)) {
    reader.position += head.firstBytes;
    return readFloretText(reader, head, options);
  }
  warnOfUnusedWords(reader.name, options);
  if (/^\d+ \d+$/.test(firstFields.join(" "))) {
    const [rows, dimensions] = firstFields.map(Number);
    const isText = head.continuesAsText || head.valueCounts[1] === dimensions;
    reader.position += head.firstBytes;
    return isText
      ? readWord2vecText(
          reader,
          { rows, dimensions, newline, linesBefore: head.firstLines },
          options,
        )
      : readWord2vecBinary(reader, { rows, dimensions }, options);
  }
  const dimensions = commonest(head.valueCounts);
  const problem = whyNotGlove(bytes, head, dimensions);
  if (problem) throw invalidVectors(reader.name, problem);
  return readWord2vecText(reader, { dimensions, newline, linesBefore: 0 }, options);
}

function whyNotGlove(bytes: Uint8Array, head: TextHead, dimensions: number): string | undefined {
  if (head.firstFields.length === 0) return "is empty: it holds no vectors";
  const foreign = describeForeignFile(bytes);
  if (foreign) return `is not a vector file but ${foreign}`;
  const kind = binaryKind(bytes)?.kind;
  if (kind) return `is ${kind}. Take the vectors out of it, as word2vec text in UTF-8`;
  if (head.isBareMatrix) return "has numbers but no words. Start each line with its word";
  if (dimensions >= 2) return undefined;
  return "is not in a known vector format. In a text file, each line is a word and then numbers such as -0.25, with spaces between";
}

/** Ties go to the first. */
function commonest(values: number[]): number {
  const counts = values.map((value) => values.filter((other) => other === value).length);
  return values[counts.indexOf(Math.max(...counts))];
}

function toUtf8(reader: ByteReader): Source {
  const { name } = reader;
  async function* encode() {
    const encoder = new TextEncoder();
    for await (const text of decodeText({ name, bytes: reader.rest() })) yield encoder.encode(text);
  }
  return { name, bytes: encode() };
}

async function readPackStream(reader: ByteReader): Promise<Pack> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of reader.rest()) chunks.push(chunk);
  return parsePack(concatenate(chunks), reader.name);
}
