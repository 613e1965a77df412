import { basename } from "node:path";
import { openPack } from "@clsts/languages/node";
import { parsePack } from "@clsts/vectors";
import { fitPack, seemsUnaligned, storedWeights } from "@clsts/vectors/internal";
import { usageError } from "../../errors.js";
import { UNKNOWN_LICENCE } from "../../options/pack.js";
import { inform, warn } from "../../output/messages.js";
import { openVectors, type VectorFlags } from "../../vectors/open.js";

export interface PackFlags {
  language?: string;
  space?: string;
  licence?: string;
  maximumSize?: number;
}

export const DEFAULT_MEGABYTES = 5;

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

  const licence = flags.licence ?? pack?.licence ?? UNKNOWN_LICENCE;
  const sources = pack?.sources ?? [{ name: basename(input), licence }];
  const maximumBytes = Math.floor(maximumSize * 1e6);
  const { bytes, rowsUsed } = fitPack(table, {
    language,
    space: reference.space,
    licence,
    sources,
    maximumBytes,
    weights: pack && storedWeights(pack, table.words),
  });
  const written = parsePack(bytes);
  if (written.size < table.words.length) {
    const [cut, unusable] = [table.words.length - rowsUsed, rowsUsed - written.size];
    inform(
      `The pack has ${written.size} of ${table.words.length} words: ${cut} are past --maximum-size ${maximumSize}, and ${unusable} fold like an earlier word or are unusable.`,
    );
  }
  if (pack?.ngrams) {
    warn(
      `The n-grams of ${input} are not copied, so the new pack cannot compose a vector for a word that it lacks.`,
    );
  }
  if (seemsUnaligned(written, reference)) {
    warn(
      `${input} does not seem to be in the space of ${flags.space}: the words that they share have unrelated vectors. Map it there with "clsts map".`,
    );
  }
  return bytes;
}
