// The layout is specified in docs/indexing.md.

import type { EncodedText, Encoder } from "@clsts/scorers";
import { type Container, readContainer, writeContainer } from "@clsts/vectors/internal";
import type { ArrayKind } from "../carve.js";
import { type FlatTexts, flattenTexts } from "../shortlist/flat-texts.js";
import { findFault } from "./check-segment.js";
import { damaged } from "./damage.js";
import { identityOf, type PackIdentity } from "./pack-identity.js";
import { listStrings, type StringList } from "./string-list.js";

const FORMAT = { kind: "segment", version: 1 };

/** A run of an index's texts. Of one that was read, only `flat` keeps the bytes alive. */
export interface Segment {
  readonly pack: PackIdentity;
  readonly flat: FlatTexts;
  readonly texts: StringList;
  /** Empty for a text that has none. */
  readonly ids: StringList;
  readonly lines: Uint32Array;
  readonly hubness?: Float32Array;
}

/** A segment, without hubness, of `entries` and what `encoder` made of their texts. */
export function createSegment(
  entries: readonly { text: string; line: number; id?: string }[],
  encoded: readonly EncodedText[],
  encoder: Encoder,
): Segment {
  return {
    pack: identityOf(encoder),
    flat: flattenTexts(encoded),
    texts: listStrings(entries.map(({ text }) => text)),
    ids: listStrings(entries.map(({ id = "" }) => id)),
    lines: Uint32Array.from(entries, ({ line }) => line),
  };
}

export function writeSegment({ pack, flat, texts, ids, lines, hubness }: Segment): Uint8Array {
  const { language, space, checksum } = pack;
  const { dimensions } = flat;
  const vectors = new Float32Array(flat.vectors.length * dimensions);
  for (const [row, vector] of flat.vectors.entries()) {
    if (vector) vectors.set(vector, row * dimensions);
  }
  const sections = {
    metadata: new TextEncoder().encode(JSON.stringify({ language, space, checksum, dimensions })),
    lines,
    "text.starts": texts.starts,
    "text.bytes": texts.bytes,
    "id.starts": ids.starts,
    "id.bytes": ids.bytes,
    "token.starts": flat.starts,
    "token.words": flat.members,
    "word.ids": flat.ids,
    "word.weights": flat.weights,
    "word.vectors": vectors,
    "trigram.starts": flat.trigramStarts,
    "trigram.hashes": flat.trigrams,
    ...(hubness && { hubness }),
  };
  return writeContainer(sections, FORMAT);
}

/** @throws `CLSTS_INVALID_INDEX` or `CLSTS_UNSUPPORTED_VERSION`, about `name`. */
export function readSegment(bytes: Uint8Array, name: string): Segment {
  const { sections } = openContainer(bytes, name);
  function cells<Cells>(kind: ArrayKind<Cells>, label: string): Cells {
    const section = sections.get(label);
    if (!section || section.length % kind.BYTES_PER_ELEMENT !== 0) {
      throw damaged(name, `corrupted: its section "${label}" is missing or cut short`);
    }
    return new kind(section.buffer, section.byteOffset, section.length / kind.BYTES_PER_ELEMENT);
  }
  const strings = (label: string): StringList => ({
    starts: cells(Int32Array, `${label}.starts`).slice(),
    bytes: cells(Uint8Array, `${label}.bytes`).slice(),
  });

  const metadata = parseMetadata(cells(Uint8Array, "metadata"));
  if (!metadata) throw damaged(name, "corrupted: its metadata is not valid");
  const { pack, dimensions } = metadata;
  const weights = cells(Float64Array, "word.weights");
  const vectors = cells(Float32Array, "word.vectors");
  const segment = {
    pack,
    flat: {
      dimensions,
      starts: cells(Int32Array, "token.starts"),
      members: cells(Int32Array, "token.words"),
      vectors: splitRows(vectors, weights.length, dimensions),
      weights,
      ids: cells(Int32Array, "word.ids"),
      trigramStarts: cells(Int32Array, "trigram.starts"),
      trigrams: cells(Int32Array, "trigram.hashes"),
    },
    texts: strings("text"),
    ids: strings("id"),
    lines: cells(Uint32Array, "lines").slice(),
    hubness: sections.has("hubness") ? cells(Float32Array, "hubness").slice() : undefined,
  };
  const fault = vectors.length === weights.length * dimensions ? findFault(segment) : "vectors";
  if (fault) throw damaged(name, `corrupted: its ${fault} are not valid`);
  return segment;
}

/** To a caller, a damaged segment is a damaged index. */
function openContainer(bytes: Uint8Array, name: string): Container {
  try {
    return readContainer(bytes, { ...FORMAT, name });
  } catch (error) {
    if (Object(error).code !== "CLSTS_INVALID_SEGMENT") throw error;
    throw Object.assign(Object(error), { code: "CLSTS_INVALID_INDEX" });
  }
}

function parseMetadata(bytes: Uint8Array): { pack: PackIdentity; dimensions: number } | undefined {
  try {
    const { language, space, checksum, dimensions } = JSON.parse(new TextDecoder().decode(bytes));
    const isValid =
      [language, space, checksum].every((field) => typeof field === "string") &&
      Number.isInteger(dimensions) &&
      dimensions >= 0;
    return isValid ? { pack: { language, space, checksum }, dimensions } : undefined;
  } catch {
    return undefined;
  }
}

function splitRows(vectors: Float32Array, rows: number, width: number): FlatTexts["vectors"] {
  return Array.from({ length: rows }, (_, row) =>
    width === 0 ? null : vectors.subarray(row * width, (row + 1) * width),
  );
}
