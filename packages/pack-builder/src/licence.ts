import type { PackSource } from "@clsts/vectors";
import { buildError } from "./errors.js";

/** wordfreq's lists are under this licence, and every pack keeps their order. */
export const PACK_LICENCE = "CC-BY-SA-4.0";

/** The licences that vectors in a pack may have, from spaCy's names for them to SPDX's. */
const USABLE_LICENCES = new Map([
  ["CC0", "CC0-1.0"],
  ["MIT", "MIT"],
  ["Apache 2.0", "Apache-2.0"],
  ["CC BY 4.0", "CC-BY-4.0"],
  ["CC BY-SA 4.0", "CC-BY-SA-4.0"],
]);

/** A model's sources are not typed, so vectors are told by name. Navec is the Russian model's. */
const VECTORS = /vectors|embeddings|navec/i;

/** The part of a spaCy model's meta.json that credits its sources. */
export interface ModelCredits {
  readonly sources?: readonly { name: string; license: string; url?: string }[];
}

/** Credits a model's vectors, whose licence is not that of the pipeline around them. */
export function creditVectors(model: string, { sources = [] }: ModelCredits): PackSource[] {
  const vectors = sources.filter(({ name }) => VECTORS.test(name));
  if (vectors.length === 0) throw unusable(model, "have no licence in its meta.json");
  return vectors.map(({ name, license, url }) => {
    const licence = USABLE_LICENCES.get(license);
    if (!licence) throw unusable(model, `are under "${license}"`);
    return { name: `${name}, from spaCy's ${model}`, licence, url };
  });
}

function unusable(model: string, problem: string): Error {
  const usable = [...USABLE_LICENCES.keys()].join(", ");
  const message = `The vectors of ${model} ${problem}. Choose vectors under one of ${usable}.`;
  return buildError("CLSTS_UNUSABLE_LICENCE", message);
}
