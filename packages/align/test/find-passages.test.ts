import { createTableEncoder } from "@clsts/scorers";
import { VectorTable } from "@clsts/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type FindPassagesOptions, findPassages } from "../src/index.js";

const SENTENCES = 24;
const LENGTH = 12;
const SIZE = SENTENCES * LENGTH;
const range = (first: number, next: number) =>
  Array.from({ length: next - first }, (_, offset) => first + offset);

/** Word N of every language lies on axis N, and sentence N has words that no other has. */
function language(tag: string, space = "axes") {
  const spell = (word: number) =>
    `${tag}${[...word.toString(20).padStart(2, "0")].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 20))).join("")}`;
  const data = new Float32Array(SIZE * SIZE).map((_, cell) => Number(cell % (SIZE + 1) === 0));
  const table = new VectorTable(range(0, SIZE).map(spell), { rows: SIZE, columns: SIZE, data });
  const encoder = { ...createTableEncoder(table, { space }), language: tag };
  /** One sentence with the words from `first` up to `next`. */
  const words = (first: number, next: number) =>
    `${range(first, next).map(spell).join(" ").toUpperCase()}.`;
  const say = (...numbers: number[]) =>
    numbers.map((number) => words(number * LENGTH, (number + 1) * LENGTH)).join(" ");
  return { say, words, document: (text: string) => ({ text, encoder }) };
}

const [en, de, es] = ["en", "de", "es"].map((tag) => language(tag));

/** The text of each passage on both sides. */
async function found(
  suspect: string,
  sources: ReturnType<typeof en.document>[],
  options?: FindPassagesOptions,
) {
  const passages = await findPassages(en.document(suspect), sources, options);
  return passages.map(({ suspect: { start, end }, source }) => [
    suspect.slice(start, end),
    sources[source.index].text.slice(source.start, source.end),
  ]);
}

describe("findPassages", () => {
  const article = de.document(de.say(...range(0, 14)));

  it("finds exactly the run of sentences that was taken, wherever it stands", async () => {
    const runs = fc.tuple(fc.nat(8), fc.integer({ min: 2, max: 6 }), fc.nat(4));
    await fc.assert(
      fc.asyncProperty(runs, async ([first, length, place]) => {
        const taken = range(first, first + length);
        const suspect = en.say(...range(16, 20).toSpliced(place, 0, ...taken));
        expect(await found(suspect, [article])).toEqual([[en.say(...taken), de.say(...taken)]]);
      }),
      { numRuns: 20 },
    );
  });

  it("keeps one passage across dropped and added sentences, and pairs only the others", async () => {
    const suspect = en.say(1, 2, 5, 20, 6);
    expect(await found(suspect, [article])).toEqual([[suspect, de.say(...range(1, 7))]]);
    const [{ pairs, score }] = await findPassages(en.document(suspect), [article]);
    expect(pairs.map((pair) => suspect.slice(pair.suspect.start, pair.suspect.end))).toEqual(
      [1, 2, 5, 6].map((number) => en.say(number)),
    );
    expect(score).toBeCloseTo(1);
  });

  it("takes in sentences that were split or merged, at its ends too", async () => {
    const taken = [en.words(12, 16), en.words(16, 24), en.say(2), en.words(36, 60)].join(" ");
    const suspect = `${en.say(20)} ${taken} ${en.say(21)}`;
    expect(await found(suspect, [article])).toEqual([[taken, de.say(1, 2, 3, 4)]]);
  });

  it("parts passages that are far apart in the source", async () => {
    expect(await found(en.say(0, 1, 12, 13), [article])).toEqual([
      [en.say(0, 1), de.say(0, 1)],
      [en.say(12, 13), de.say(12, 13)],
    ]);
  });

  it("gives shared sentences to the stronger source, in whichever language", async () => {
    const sources = [de.document(de.say(0, 1, 2)), es.document(es.say(2, 3, 4, 5))];
    expect(await found(en.say(...range(0, 6)), sources)).toEqual([
      [en.say(0, 1), de.say(0, 1)],
      [en.say(2, 3, 4, 5), es.say(2, 3, 4, 5)],
    ]);
  });

  it("reports a lone sentence only when asked to", async () => {
    const suspect = en.say(20, 3, 21);
    expect(await found(suspect, [article])).toEqual([]);
    expect(await found(suspect, [article], { minimumEvidence: 4 })).toEqual([
      [en.say(3), de.say(3)],
    ]);
  });

  it("follows a text that has no sentence ends", async () => {
    const [suspect, source] = [en.words(0, SIZE), de.words(0, SIZE)];
    expect(await found(suspect, [de.document(source)])).toEqual([[suspect, source]]);
  });

  it("finds nothing where either side has no words", async () => {
    expect(await found("… !", [article])).toEqual([]);
    expect(await found(en.say(1, 2), [de.document("")])).toEqual([]);
    expect(await found(en.say(1, 2), [])).toEqual([]);
  });

  it("refuses a source in another space, a senseless threshold and aborted work", async () => {
    const foreign = language("fr", "other").document("");
    await expect(found("", [foreign])).rejects.toMatchObject({ code: "CLSTS_SPACE_MISMATCH" });
    await expect(found("", [], { minimumEvidence: Number.NaN })).rejects.toThrow("above 0");
    await expect(found("", [article], { signal: AbortSignal.abort() })).rejects.toThrow("abort");
  });
});
