import { inputError } from "@clsts/errors";
import { invalidVectors } from "../errors.js";
import type { ByteReader } from "./byte-reader.js";
import { checkDimensions, checkNgramLength, checkSize, LONGEST_WORD } from "./limits.js";
import { decodeWord } from "./table-builder.js";

const MAGIC = 793_712_314;
const NEWEST_VERSION = 12;
const SUPERVISED = 3;

/** Twelve 32-bit training settings and a double, then the dictionary's three counts and a total. */
const SETTINGS_BYTES = 76;
const AT = {
  dimensions: 0,
  loss: 24,
  model: 28,
  buckets: 32,
  shortest: 36,
  longest: 40,
  entries: 56,
  words: 60,
  labels: 64,
};
/** After each word's closing zero come its 64-bit count and its type. */
const ENTRY_TAIL_BYTES = 10;

export interface FastTextHeader {
  dimensions: number;
  /** Undefined for a word that is not UTF-8. */
  words: (string | undefined)[];
  buckets: number;
  /** The lengths of the n-grams, in characters. */
  shortest: number;
  longest: number;
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

function hasMagic(head: Uint8Array): boolean {
  return head.length >= 4 && viewOf(head).getInt32(0, true) === MAGIC;
}

/** The old layout has no magic number, so it is known by settings that make sense. */
export function isFastText(head: Uint8Array): boolean {
  if (hasMagic(head)) return true;
  if (head.length < SETTINGS_BYTES) return false;
  const field = (name: keyof typeof AT) => viewOf(head).getInt32(AT[name], true);
  return (
    [field("loss"), field("model")].every((choice) => choice >= 1 && choice <= 3) &&
    field("entries") === field("words") + field("labels")
  );
}

/** Reads everything before the first value of the input matrix. */
export async function readFastTextHeader(reader: ByteReader): Promise<FastTextHeader> {
  const { name } = reader;
  const take = async (count: number) => viewOf((await reader.take(count, "its header")).slice());
  const isNew = hasMagic(await reader.peek(4));
  const version = isNew ? (await take(8)).getInt32(4, true) : 0;
  if (version > NEWEST_VERSION) {
    const message = `${name} is a fastText model of version ${version}, and ${NEWEST_VERSION} is the newest known. Use its .vec file.`;
    throw inputError("CLSTS_UNSUPPORTED_VERSION", message);
  }
  const settings = await take(SETTINGS_BYTES);
  const field = (key: keyof typeof AT) => settings.getInt32(AT[key], true);
  if (field("entries") !== field("words") + field("labels")) {
    const causes = "is a damaged fastText model, or one in the layout of a fork such as floret";
    throw invalidVectors(name, `${causes}. Use its .vec or .floret file`);
  }
  const prunedBuckets = isNew ? (await take(8)).getBigInt64(0, true) : -1n;
  if (prunedBuckets >= 0n) throw quantizedModel(name);

  const [dimensions, wordCount] = [field("dimensions"), field("words")];
  checkDimensions(name, dimensions);
  checkSize(name, field("entries"), dimensions);
  const entries = await readEntries(reader, field("entries"));
  if (isNew && (await take(1)).getUint8(0) !== 0) throw quantizedModel(name);

  const shape = await take(16);
  const [rows, columns] = [0, 8].map((at) => Number(shape.getBigInt64(at, true)));
  const words = entries.slice(0, wordCount);
  const buckets = field("buckets");
  if (columns !== dimensions || words.length !== wordCount || rows !== wordCount + buckets) {
    const due = `${wordCount + buckets} × ${dimensions}`;
    throw invalidVectors(
      name,
      `has a ${rows} × ${columns} matrix where ${due} is due. Copy it again`,
    );
  }
  // Classifiers had no character n-grams before version 12, whatever their settings say.
  const hasNgrams = buckets > 0 && (field("model") !== SUPERVISED || version >= 12);
  const longest = hasNgrams ? field("longest") : 0;
  checkNgramLength(name, longest);
  return { dimensions, words, buckets, shortest: field("shortest"), longest };
}

/** The words, and after them a classifier's labels. */
async function readEntries(reader: ByteReader, count: number): Promise<(string | undefined)[]> {
  const entries: (string | undefined)[] = [];
  while (entries.length < count) {
    const length = await reader.distanceTo(0, LONGEST_WORD);
    if (length < 0) throw reader.truncated("its dictionary");
    const entry = await reader.take(length + ENTRY_TAIL_BYTES, "its dictionary");
    entries.push(decodeWord(entry.subarray(0, length)));
  }
  return entries;
}

function quantizedModel(name: string): Error {
  const message = `${name} is a quantised fastText model (.ftz), which cannot be read. Use its .bin or .vec file.`;
  return inputError("CLSTS_UNSUPPORTED_VECTORS", message);
}
