// `--from` and `--to` as vector files, which are either aligned already or come with `--mapping`.

import { openPack } from "@clsts/languages/node";
import { applyMapping, type Mapping } from "@clsts/mapping";
import { createTableEncoder, type Encoder } from "@clsts/scorers";
import { type Pack, packToTable, VectorTable } from "@clsts/vectors";
import { inputError } from "./errors.js";
import { openMapping } from "./input/mapping.js";
import { openVectorsOrPack } from "./input/vectors.js";
import type { ScoringFlags } from "./options.js";
import { warn } from "./output/messages.js";

type Vectors = VectorTable | Pack;

/** Each side's pack or encoder. A side that is left out is still to be detected. */
interface Sides {
  from?: Pack | Encoder;
  to?: Pack | Encoder;
}

/** Across unrelated spaces, the mean cosine of words that are spelled alike is near 0. */
const LEAST_AGREEMENT = 0.1;
const FEWEST_SHARED_WORDS = 50;
const MOST_COMPARED_WORDS = 5000;

export async function openOwnVectors(flags: ScoringFlags): Promise<Sides> {
  const open = (argument?: string) =>
    argument === undefined ? undefined : openVectorsOrPack(argument, { limit: flags.limit });
  const mapping = flags.mapping === undefined ? undefined : await openMapping(flags.mapping);
  if (mapping && flags.from === undefined) throw missing("--from", "source");
  if (mapping && mapping.space === undefined && flags.to === undefined)
    throw missing("--to", "target");
  const from = await open(flags.from);
  const to = flags.to === flags.from ? from : await open(flags.to);
  return mapping && from ? joinByMapping(mapping, from, to) : joinAsTheyAre(from, to);
}

function missing(flag: string, side: string): Error {
  return inputError(
    "CLSTS_INVALID_OPTION",
    `--mapping needs ${flag}: the ${side} vectors that it was fitted on.`,
  );
}

function joinByMapping(mapping: Mapping, from: Vectors, to: Vectors | undefined): Sides {
  const space = mapping.space ?? "mapped";
  const encode = (side: "source" | "target", vectors: Vectors): Encoder =>
    createTableEncoder(applyMapping(mapping, side, toTable(vectors)), { space });
  // A mapping onto one pack leads into the space of them all.
  const takesAnyPack = mapping.space !== undefined && !(to instanceof VectorTable);
  return { from: encode("source", from), to: !to || takesAnyPack ? to : encode("target", to) };
}

async function joinAsTheyAre(from: Vectors | undefined, to: Vectors | undefined): Promise<Sides> {
  if (!(from instanceof VectorTable || to instanceof VectorTable)) return { from, to };
  const [source, target] = [from ?? (await openPack("en")), to ?? (await openPack("en"))];
  checkAlignment(source, target);
  const pack = [source, target].find((side): side is Pack => !(side instanceof VectorTable));
  const encode = (side?: Vectors) =>
    side instanceof VectorTable
      ? createTableEncoder(side, { space: pack?.space ?? "aligned" })
      : side;
  return { from: encode(from), to: encode(to) };
}

function checkAlignment(source: Vectors, target: Vectors): void {
  const advice = 'Give aligned vectors as --from and --to, or fit a --mapping with "clsts map".';
  if (source.dimensions !== target.dimensions) {
    const sizes = `${source.dimensions} and ${target.dimensions} dimensions`;
    throw inputError(
      "CLSTS_SPACE_MISMATCH",
      `The two sides' vectors have ${sizes}, so they are not in one space. ${advice}`,
    );
  }
  if (source === target) return;
  const cosines = cosinesOfSharedWords(
    toTable(source, MOST_COMPARED_WORDS),
    toTable(target, MOST_COMPARED_WORDS),
  );
  const mean = cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
  if (cosines.length < FEWEST_SHARED_WORDS || mean >= LEAST_AGREEMENT) return;
  warn(
    `The two sides' vectors do not seem to be aligned: the words that both have are unrelated in them. ${advice}`,
  );
}

function cosinesOfSharedWords(source: VectorTable, target: VectorTable): number[] {
  const { dimensions } = source;
  const rowOf = ({ vectors }: VectorTable, row: number) =>
    vectors.data.subarray(row * dimensions, (row + 1) * dimensions);
  const dot = (a: Float32Array, b: Float32Array) =>
    a.reduce((sum, value, k) => sum + value * b[k], 0);
  return source.words.slice(0, MOST_COMPARED_WORDS).flatMap((word, row) => {
    if (target.indexOf(word) < 0) return [];
    const [a, b] = [rowOf(source, row), rowOf(target, target.indexOf(word))];
    const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    return Number.isNaN(cosine) ? [] : [cosine];
  });
}

function toTable(vectors: Vectors, limit?: number): VectorTable {
  return vectors instanceof VectorTable ? vectors : packToTable(vectors, { limit });
}
