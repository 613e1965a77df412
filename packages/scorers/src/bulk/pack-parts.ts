import type { Pack } from "@clsts/vectors";
import { decodeWeight, sectionsOf } from "@clsts/vectors/internal";
import { UNKNOWN_RANK } from "../constants.js";
import { weightOfRank } from "../encoders/lookup.js";
import { FIRST_SPELLED_RANK } from "../spelling.js";
import { MAXIMUM_DIMENSIONS } from "../table/word-table.js";
import type { PackSource } from "./packs.js";

const LEVELS = 16;
const WEIGHT_CODES = 256;

/** The kernels read packs like the shipped ones: of 4 bits, with weights and without n-grams. */
export function forKernels(pack: Pack): Omit<PackSource, "wordOf"> | undefined {
  const { dimensions, bits, space, rules } = pack;
  const sections = sectionsOf(pack);
  if (!sections?.weights || sections.ngrams || bits !== 4) return undefined;
  if (dimensions % 4 !== 0 || dimensions > MAXIMUM_DIMENSIONS) return undefined;
  const { centres, spreads, levels, codes } = sections.vectors;
  const values = new Float64Array(dimensions * LEVELS).map((_, at) => {
    const column = Math.floor(at / LEVELS);
    return centres[column] + spreads[column] * levels[at % LEVELS];
  });
  const weights = new Float64Array(WEIGHT_CODES + 1).map((_, code) =>
    code < WEIGHT_CODES ? decodeWeight(code) : weightOfRank(UNKNOWN_RANK),
  );
  const parts = {
    ...sections.vocabulary,
    dimensions,
    // A pack with rules compares its spellings in Latin letters.
    firstSpelledRank: rules ? -1 : FIRST_SPELLED_RANK,
    values,
    weights,
    weightCodes: sections.weights,
    codes,
  };
  return { parts, space, unknownRank: UNKNOWN_RANK };
}
