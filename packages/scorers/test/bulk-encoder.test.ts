import fc from "fast-check";
import { expect, it } from "vitest";
import { createBulkEncoder } from "../src/bulk/encoder.js";
import { factsOfEntry } from "../src/bulk/facts.js";
import { createEncoder, weighted } from "../src/index.js";
import { trigramsOf } from "../src/spelling.js";
import { wordTable } from "../src/table/word-table.js";
import { packOf } from "./twins.js";

const ODD = [..."ßİıŉǄъщёЁæŋÿŸéÉ²7'’-„“.,(…😀𐐀\u00ad\u0301\u00a0", "n't", " MB", "x".repeat(62)];

/** Listed words, their starts and their compounds, in any case and among odd characters. */
function textsFor(pack) {
  const word = fc.nat(pack.size - 1).map((row) => pack.wordAt(row));
  const piece = fc.oneof(
    word,
    fc.nat(500).map((row) => pack.wordAt(row)),
    word.map((form) => form.toUpperCase()),
    fc.tuple(word, fc.nat(8)).map(([form, end]) => form.slice(0, end)),
    fc.constantFrom(...ODD),
    { arbitrary: fc.constant(" "), weight: 3 },
  );
  return fc.array(piece, { maxLength: 12, size: "max" }).map((pieces) => pieces.join(""));
}

/** The kernels take over from the first texts. */
function encodersOf(pack) {
  const encoder = createBulkEncoder(pack);
  encoder.encode([" ".repeat(2000)]);
  return [encoder, createEncoder(pack)];
}

it.each(["de", "fi", "ru", "pl", "tr", "ko"])("the kernels read %s as its pack does", (tag) => {
  const pack = packOf(tag);
  const [encoder, plain] = encodersOf(pack);
  const table = wordTable();
  let madeByKernels = 0;
  // Packs stay in the table until it starts over.
  table.capacity = 0;
  encoder.encode([" ".repeat(2000)]);
  fc.assert(
    fc.property(textsFor(pack), (text) => {
      const [[ours], [theirs]] = [encoder.encode([text]), plain.encode([text])];
      const found = table.list(ours).map((entry) => {
        madeByKernels += Number(!table.heldWordAt(entry));
        const { vector, weight, isListed, trigrams } = factsOfEntry(entry);
        const facts = [vector?.join(), weight, isListed, Array.from(trigrams)];
        return [table.formOf(entry), table.rankOf(entry), wordTable().isKnown(entry), ...facts];
      });
      const expected = theirs.words.map((word) => {
        const facts = [word.vector?.join(), word.weight, word.id !== undefined, trigramsOf(word)];
        return [word.form, word.rank, word.known, ...facts];
      });
      expect(found).toEqual(expected);
      expect(weighted.score(ours, ours)).toBe(weighted.score(theirs, theirs));
    }),
    { numRuns: 500, seed: 1 },
  );
  expect(madeByKernels).toBeGreaterThan(500);
});

it("a text keeps its words when the table starts over, or takes vectors of another length", () => {
  const [encoder, plain] = encodersOf(packOf("de"));
  const texts = ["Der Hundeschlitten fährt", "Zwei Katzenklappen"];
  const narrow = { form: "x", vector: Float32Array.of(1, 0), norm: 1, known: true, weight: 1 };
  const disturbances = [
    () => Object.assign(wordTable(), { capacity: 0 }).makeRoom(),
    () => weighted.score({ tokens: [], words: [narrow] }, { tokens: [], words: [narrow] }),
  ];
  for (const disturb of disturbances) {
    disturbances[0]();
    const [, letters] = encoder.encode([" ".repeat(2000), "abcdefghijklmnopqrstuvwxyzäDHZK"]);
    const [[one, other], held] = [encoder.encode(texts), encoder.encode(texts)];
    const entries = [letters, one, other, ...held].map((text) => wordTable().list(text));
    expect(entries[2].map((entry) => wordTable().heldWordAt(entry))).toEqual([
      undefined,
      undefined,
    ]);
    disturb();
    expect(weighted.score(one, other)).toBe(weighted.score(...plain.encode(texts)));
    expect(held).toEqual(plain.encode(texts));
  }
});

it("refuses a text that is no string", () => {
  expect(() => createBulkEncoder(packOf("de")).encode(["Hund", 5])).toThrow(/index 1 is no string/);
});
