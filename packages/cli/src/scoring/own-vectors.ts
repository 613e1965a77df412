// `--from` and `--to` as vector files, which are either aligned already or come with `--mapping`.

import { openPack } from "@clsts/languages/node";
import type { Mapping, MappingSide } from "@clsts/mapping";
import { vectorMapper } from "@clsts/mapping/internal";
import { createTableEncoder, type Encoder } from "@clsts/scorers";
import { createMappedEncoder } from "@clsts/scorers/internal";
import { type Pack, packToTable, VectorTable } from "@clsts/vectors";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import type { LanguageFlags } from "../options/scoring.js";
import { checkAlignment, type Vectors } from "../vectors/check-alignment.js";
import { openMapping } from "../vectors/mapping.js";
import { openVectorsOrPack } from "../vectors/open.js";

/** Each side's pack or encoder. A side that is left out is still to be detected. */
interface Sides {
  from?: Pack | Encoder;
  to?: Pack | Encoder;
}

export async function openOwnVectors(
  flags: LanguageFlags & Pick<InputFlags, "encoding">,
): Promise<Sides> {
  const { limit, encoding } = flags;
  const open = (argument?: string) =>
    argument === undefined ? undefined : openVectorsOrPack(argument, { limit, encoding });
  const mapping = flags.mapping === undefined ? undefined : await openMapping(flags.mapping);
  if (mapping && flags.from === undefined) throw missing("--from", "source");
  if (mapping && mapping.space === undefined && flags.to === undefined)
    throw missing("--to", "target");
  const from = await open(flags.from);
  const to = flags.to === flags.from ? from : await open(flags.to);
  return mapping && from ? joinByMapping(mapping, from, to) : joinAsTheyAre(from, to);
}

function missing(flag: string, side: string): Error {
  return usageError(`--mapping needs ${flag}: the ${side} vectors that it was fitted on.`);
}

function joinByMapping(mapping: Mapping, from: Vectors, to: Vectors | undefined): Sides {
  const space = mapping.space ?? "mapped";
  function encode(side: MappingSide, vectors: Vectors): Encoder {
    const table = vectors instanceof VectorTable ? vectors : packToTable(vectors);
    return createMappedEncoder(table, { space }, vectorMapper(mapping, side, table));
  }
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
