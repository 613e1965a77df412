import fc from "fast-check";
import { expect, test } from "vitest";
import { checksum } from "../src/checksum.js";
import { readContainer, writeContainer } from "../src/internal.js";
import { refusal } from "./refusal.js";

const FORMAT = { kind: "mapping", version: 2 };
const sample = (format = FORMAT) => writeContainer({ weights: Float64Array.of(1, 2, 3) }, format);
const read = (bytes: Uint8Array) => readContainer(bytes, { ...FORMAT, name: "a.map" });

test("sections come back aligned and unchanged, wherever the bytes start", () => {
  const property = fc.property(fc.array(fc.uint8Array()), fc.nat(16), (contents, shift) => {
    const bytes = writeContainer(Object.fromEntries(contents.entries()), FORMAT);
    const shifted = Buffer.concat([Buffer.alloc(shift), bytes]).subarray(shift);
    const sections = [...read(shifted).sections.values()];
    expect(sections).toEqual(contents);
    for (const section of sections) expect(section.byteOffset % 16).toBe(0);
  });
  fc.assert(property);
});

test("aligned bytes are not copied", () => {
  const bytes = sample();
  expect(read(bytes).section("weights").buffer).toBe(bytes.buffer);
});

test("every truncation and every flipped bit is refused", () => {
  for (let offset = 1; offset < sample().length; offset++) {
    expect(() => read(sample().subarray(0, offset))).toThrow(/^a.map is truncated/);
    for (let bit = 0; bit < 8; bit++) {
      expect(() => read(sample().with(offset, sample()[offset] ^ (1 << bit)))).toThrow(/^a.map /);
    }
  }
});

test.each([36, 72, 76])("a false size at offset %i is refused despite a true checksum", (at) => {
  const bytes = sample();
  new DataView(bytes.buffer).setUint32(at, 0xfffffff0, true);
  new Uint32Array(bytes.buffer, 8).set(checksum(new Int32Array(bytes.buffer, 16)));
  expect(() => read(bytes)).toThrow(/do not fit/);
});

test.each([
  [/is empty/, ""],
  [/HTML page/, "\n<!DOCTYPE html><title>Not found</title>"],
  [/git lfs pull/, "version https://git-lfs.github.com/spec/v1\n"],
  [/zip archive/, "PK\x03\x04"],
  [/gzip/, "\x1f\x8b\x08"],
  [/pickle/, "\x80\x04"],
  [/other kind of file/, "dog 0.1 0.2"],
])("a foreign file is described as %s", (message, content) => {
  const bytes = Buffer.from(content, "latin1");
  expect(() => read(bytes)).toThrow(refusal("CLSTS_INVALID_MAPPING", message));
});

test("an older version opens, and a newer one asks for an update", () => {
  expect(read(sample({ ...FORMAT, version: 1 })).version).toBe(1);
  const newer = sample({ ...FORMAT, version: 3 });
  expect(() => read(newer)).toThrow(refusal("CLSTS_UNSUPPORTED_VERSION", /version 3.*Update/));
});

test("another kind and a missing section are named", () => {
  expect(() => read(sample({ ...FORMAT, kind: "pack" }))).toThrow(/is a clsts pack/);
  expect(() => read(sample()).section("bias")).toThrow(/no "bias" section/);
});
