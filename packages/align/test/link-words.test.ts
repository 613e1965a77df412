import type { EncodedText, Encoder, Word } from "@clsts/scorers";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linkWords } from "../src/index.js";
import { asTokenized } from "../src/words/as-tokenized.js";
import { linkProbabilities, moveWeight, UNLINKED } from "../src/words/link-probabilities.js";

/** The words of one entry share an axis. Those of the first two are light. */
const MEANINGS = ["the el los", "of de", "dog perro", "cat gato", "black negro", "sees ve"];

function wordOf(form: string): Word {
  const axis = MEANINGS.findIndex((entry) => entry.split(" ").includes(form));
  const known = axis >= 0;
  const vector = known ? Float32Array.from(MEANINGS, (_, at) => Number(at === axis)) : null;
  const isLight = axis === 0 || axis === 1;
  return { form, vector, norm: 1, known, weight: isLight ? 2 : 50, rank: isLight ? 1 : 1000 };
}

function encode(text: string): EncodedText {
  const tokens = Array.from(text.matchAll(/\w+/g), ({ 0: word, index }) => {
    return { text: word, start: index, end: index + word.length };
  });
  return { tokens, words: tokens.map((token) => wordOf(token.text)) };
}

const encoder: Encoder = { language: "mul", space: "axes", encode: (texts) => texts.map(encode) };
const spell = (source: EncodedText, target: EncodedText) =>
  linkWords(source, target).map((link) => `${link.source}-${link.target}`);
const links = (source: string, target: string) => spell(encode(source), encode(target)).join(" ");

describe("linkWords", () => {
  it("follows meaning where the order differs", () => {
    expect(links("the black cat", "el gato negro")).toBe("0-0 1-2 2-1");
  });

  it("tells repeated words apart by their neighbours", () => {
    expect(links("the dog sees the cat", "ve el perro el gato")).toBe("0-1 1-2 2-0 3-3 4-4");
  });

  it("links unknown words between linked neighbours, with a similarity of 0", () => {
    const found = linkWords(encode("dog chases cat"), encode("perro persigue gato"));
    expect(found[1]).toEqual({ source: 1, target: 1, similarity: 0 });
  });

  it("links names by their spelling", () => {
    expect(links("amundsen sees nansen", "nansen ve amundsen")).toBe("0-2 1-1 2-0");
  });

  it("attaches an article with no counterpart to the word after it", () => {
    expect(links("dog sees cat", "el perro ve el gato")).toBe("0-0 0-1 1-2 2-3 2-4");
  });

  it("gives no links for an empty text", () => {
    expect([links("", "gato"), links("cat", ""), links("", "")]).toEqual(["", "", ""]);
  });

  it("gives the mirrored links when the texts change places", () => {
    const word = fc.constantFrom(...MEANINGS.join(" ").split(" "), "xyz");
    const text = fc.array(word, { maxLength: 12 }).map((words) => encode(words.join(" ")));
    fc.assert(
      fc.property(text, text, (a, b) => {
        const mirrored = linkWords(b, a).map(({ source, target }) => `${target}-${source}`);
        expect(spell(a, b).sort()).toEqual(mirrored.sort());
      }),
    );
  });

  it("keeps its place in a long text", () => {
    const text = (words: string) =>
      encode(Array.from({ length: 100 }, (_, number) => `${number} ${words}`).join(" "));
    const found = spell(text("dog sees"), text("perro ve"));
    expect(found).toEqual(Array.from({ length: 300 }, (_, at) => `${at}-${at}`));
  });
});

describe("linkProbabilities", () => {
  function sumOverPaths(rows: number, columns: number, odds: Float32Array): number[] {
    const sums = new Float64Array(odds.length);
    function walk(row: number, last: number, weight: number): number {
      if (row === rows) return weight * moveWeight(columns - last, columns);
      let total = walk(row + 1, last, weight * UNLINKED);
      for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
        const through = walk(
          row + 1,
          column,
          weight * moveWeight(column - last, columns) * odds[cell],
        );
        sums[cell] += through;
        total += through;
      }
      return total;
    }
    const total = walk(0, -1, 1);
    return Array.from(sums, (sum) => sum / total);
  }

  it("equals the sum over every path", () => {
    const values = fc.array(fc.double({ min: -8, max: 7, noNaN: true }), {
      minLength: 28,
      maxLength: 28,
    });
    fc.assert(
      fc.property(fc.nat(4), fc.nat(7), values, (rows, columns, logarithms) => {
        const data = Float32Array.from(logarithms.slice(0, rows * columns), Math.exp);
        expect([...linkProbabilities({ rows, columns, data }).data]).toEqual(
          sumOverPaths(rows, columns, data).map((share) => expect.closeTo(share, 5)),
        );
      }),
    );
  });
});

it.each([
  ["es", ["0-0", "1-1", "2-1"]],
  ["ja", ["0-0", "1-0", "2-1"]],
])("a light word in %s goes with the neighbour that it belongs to", (language, expected) => {
  expect(spell({ ...encode("perro de gato"), language }, encode("dog cat"))).toEqual(expected);
});

describe("asTokenized", () => {
  const encodeTokenized = async (encoder, texts: string[]) =>
    (await encoder.encode(texts)).map((encoded, at) => asTokenized(encoded, texts[at]));

  it("gives one word for each run between spaces, and keeps no-break spaces inside", async () => {
    const [{ tokens, words }] = await encodeTokenized(encoder, [" cat  , 10\u00a0000 "]);
    expect(tokens).toEqual([
      { text: "cat", start: 1, end: 4 },
      { text: ",", start: 6, end: 7 },
      { text: "10\u00a0000", start: 8, end: 14 },
    ]);
    expect(words.map((word) => word.known)).toEqual([true, false, false]);
  });

  it("merges the parts of a token by their weights", async () => {
    const [{ words }] = await encodeTokenized(encoder, ["the-dog"]);
    const expected = [2, 0, 50, 0, 0, 0].map((part) => expect.closeTo(part / Math.hypot(2, 50), 6));
    expect([...(words[0].vector ?? [])]).toEqual(expected);
  });

  it("gives a word that holds a space to each of its tokens", async () => {
    const text = "chó con";
    const whole = { tokens: [{ text, start: 0, end: text.length }], words: [wordOf("dog")] };
    const [{ words }] = await encodeTokenized({ ...encoder, encode: () => [whole] }, [text]);
    expect(words.map((word) => word.form)).toEqual(["dog", "dog"]);
  });

  it("gives the marks of other scripts the forms of English ones", async () => {
    const [{ words }] = await encodeTokenized(encoder, ["「 、 ， 。 ؟ （ ！"]);
    expect(words.map((word) => word.form).join("")).toBe('",,.?(!');
  });

  it("lets punctuation link, whatever the style of quotes, but never to a word", async () => {
    const [source, target] = await encodeTokenized(encoder, ['" cat " xyz .', "« gato » , ."]);
    expect(spell(source, target)).toEqual(["0-0", "1-1", "2-2", "4-4"]);
  });
});
