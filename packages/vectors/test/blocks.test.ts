import fc from "fast-check";
import { expect, test } from "vitest";
import { inBlocks, layOutContainer, readContainer } from "../src/internal.js";

test("blocks have the pieces' bytes, and all but the last are full", () => {
  const sizes = fc.integer({ min: 1, max: 40 });
  const property = fc.property(fc.array(fc.uint8Array()), sizes, (pieces, size) => {
    const blocks = Array.from(inBlocks(pieces, size), (block) => block.slice());
    expect(Buffer.concat(blocks)).toEqual(Buffer.concat(pieces));
    for (const block of blocks.slice(0, -1)) expect(block).toHaveLength(size);
  });
  fc.assert(property, { seed: 1 });
});

test("a section of several blocks is laid out with no copy", () => {
  const format = { kind: "segment", version: 2, name: "The segment" };
  const long = new Uint8Array(2_500_001).map((_, at) => at % 251);
  const pieces = layOutContainer({ long }, format);
  expect(pieces.some(({ buffer }) => buffer === long.buffer)).toBe(true);
  const section = readContainer(Buffer.concat(pieces), format).section("long");
  expect(Buffer.compare(section, long)).toBe(0);
});
