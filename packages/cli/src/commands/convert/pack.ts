import { basename } from "node:path";
import { openPack } from "@clsts/languages/node";
import { type Pack, parsePack } from "@clsts/vectors";
import { fitPack } from "@clsts/vectors/internal";
import { usageError } from "../../errors.js";
import { inform, warn } from "../../output/messages.js";
import { openVectors, type VectorFlags } from "../../vectors/open.js";

export interface PackFlags {
  language?: string;
  space?: string;
  licence?: string;
  maximumSize?: number;
}

export const DEFAULT_MEGABYTES = 5;

/** Names and numerals agree across a shared space, and have a mean cosine near 0 across others. */
const MINIMUM_AGREEMENT = 0.1;
const MINIMUM_SHARED_WORDS = 50;

/** A pack of vectors that are already in the space of another. */
export async function convertToPack(
  input: string,
  flags: PackFlags & VectorFlags,
): Promise<Uint8Array> {
  const { language, maximumSize = DEFAULT_MEGABYTES } = flags;
  if (language === undefined || flags.space === undefined) {
    throw usageError(
      "A pack needs --language, its own tag, and --space, the tag or pack whose space the vectors are in.",
    );
  }
  const reference = await openPack(flags.space);
  const { table, pack } = await openVectors(input, flags);
  const mismatch = (problem: string) =>
    usageError(
      `${input} is not in the space of ${flags.space}: ${problem}. Map it there with "clsts map".`,
    );
  if (table.dimensions !== reference.dimensions) {
    throw mismatch(`it has ${table.dimensions} dimensions, not ${reference.dimensions}`);
  }
  if (pack && pack.space !== reference.space) throw mismatch(`its space is ${pack.space}`);

  const licence = flags.licence ?? pack?.licence ?? "NOASSERTION";
  const sources = pack?.sources ?? [{ name: basename(input), licence }];
  const maximumBytes = Math.floor(maximumSize * 1e6);
  const { bytes, rowsUsed } = fitPack(table, {
    language,
    space: reference.space,
    licence,
    sources,
    maximumBytes,
    weights: pack && weightsOf(pack, table.words),
  });
  const written = parsePack(bytes);
  if (written.size < table.words.length) {
    const [cut, unusable] = [table.words.length - rowsUsed, rowsUsed - written.size];
    inform(
      `The pack has ${written.size} of ${table.words.length} words: ${cut} are past --maximum-size ${maximumSize}, and ${unusable} fold like an earlier word or are unusable.`,
    );
  }
  if (seemsUnaligned(written, reference)) {
    warn(
      `${input} does not seem to be in the space of ${flags.space}: the words that they share have unrelated vectors. Map it there with "clsts map".`,
    );
  }
  return bytes;
}

function weightsOf(pack: Pack, words: readonly string[]): Float32Array | undefined {
  const weights = words.flatMap((word) => pack.weightAt(pack.indexOf(word)) ?? []);
  return weights.length === words.length ? Float32Array.from(weights) : undefined;
}

function seemsUnaligned(pack: Pack, reference: Pack): boolean {
  let [shared, total] = [0, 0];
  for (let row = 0; row < pack.size; row++) {
    const twin = reference.indexOf(pack.wordAt(row));
    if (twin < 0) continue;
    const other = reference.vectorAt(twin);
    total += pack.vectorAt(row).reduce((sum, value, column) => sum + value * other[column], 0);
    shared++;
  }
  return shared >= MINIMUM_SHARED_WORDS && total / shared < MINIMUM_AGREEMENT;
}
