import { expect, test } from "vitest";
import { refusal } from "../refusal.js";
import { read } from "./samples.js";

const HEADER = "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }  \n";

interface Layout {
  version?: number;
  header?: string;
  length?: number;
}

/** The numbers 1 to 4 and one to spare, laid out as the documentation of `numpy.lib.format` says. */
function readNpy({ version = 1, header = HEADER, length = header.length }: Layout) {
  const bytes = Buffer.concat([
    Buffer.from("\x93NUMPY", "latin1"),
    Uint8Array.of(version, 0),
    new Uint8Array(Uint32Array.of(length).buffer, 0, version === 1 ? 2 : 4),
    Buffer.from(header),
    new Uint8Array(Float32Array.of(1, 2, 3, 4, 5).buffer),
  ]);
  return read(bytes, { words: ["a", "b"] });
}

test.each<[string, Layout]>([
  ["version 1", {}],
  ["version 2", { version: 2 }],
  ["version 3", { version: 3 }],
  ["Python 2's long integers", { header: HEADER.replace("2, 2", "2L, 2L") }],
  ["other quotes and order", { header: '{"shape":(2,2),"descr":"<f4","fortran_order":False}\n' }],
])("an npy file with %s is read", async (_, layout) => {
  expect([...(await readNpy(layout)).table.vectors.data]).toEqual([1, 2, 3, 4]);
});

test.each<[string, Layout, RegExp]>([
  ["a length too short", { length: HEADER.length - 1 }, /damaged in its header/],
  ["a length too long", { length: HEADER.length + 1 }, /damaged in its header/],
  ["a false upper half of the length", { version: 2, length: 65_536 + HEADER.length }, /damaged/],
  ["no order", { header: HEADER.replace("False", "Talse") }, /damaged in its header/],
  ["three axes", { header: HEADER.replace("2, 2", "2, 2, 1") }, /not a matrix/],
  ["big-endian values", { header: HEADER.replace("<", ">") }, /astype/],
  ["pickled objects", { header: HEADER.replace("<f4", "|O") }, /astype/],
])("an npy file with %s is refused", async (_, layout, message) => {
  await expect(readNpy(layout)).rejects.toEqual(refusal("CLSTS_INVALID_VECTORS", message));
});

test("an npy file of a newer version is refused", async () => {
  const newer = refusal("CLSTS_UNSUPPORTED_VERSION", /version 4/);
  await expect(readNpy({ version: 4 })).rejects.toEqual(newer);
});
