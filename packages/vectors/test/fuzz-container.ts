import { expect } from "vitest";
import { fuzz } from "../../../test/fuzz.js";
import { checksum } from "../src/checksum.js";
import { readContainer, writeContainer } from "../src/internal.js";

/** The container with the checksum of its present content. */
export function resealed(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  new Uint32Array(copy.buffer, 8, 2).set(checksum(new Int32Array(copy.buffer, 16)));
  return copy;
}

/**
 * Damages a container in three ways. Plain damage must be refused. Under a true checksum, damage to
 * any section, or metadata of any length, must be refused or give something that passes `check`.
 */
export async function fuzzContainer<Content>(
  file: Uint8Array,
  kind: string,
  parse: (bytes: Uint8Array) => Content,
  check: (content: Content) => void,
): Promise<void> {
  const bytes = new Uint8Array(file);
  await fuzz(bytes, parse, (_, damage) => expect(damage.bytes).toEqual(bytes));

  const { version, sections, section } = readContainer(bytes, { kind, version: 99, name: kind });
  const ranges = [...sections.values()].map(
    ({ byteOffset, length }) => [byteOffset, byteOffset + length] as const,
  );
  const { read } = await fuzz(bytes, (damaged) => parse(resealed(damaged)), check, {
    ranges: [[0, ranges[0][0]], ...ranges],
    sameLength: true,
  });
  expect(read).toBeGreaterThan(0);

  const withMetadata = (metadata: Uint8Array) =>
    writeContainer({ ...Object.fromEntries(sections), metadata }, { kind, version });
  await fuzz(section("metadata"), (metadata) => parse(withMetadata(metadata)), check);
}
