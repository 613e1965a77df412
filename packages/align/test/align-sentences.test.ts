import { meaning, type Word, weighted } from "@clsts/scorers";
import { tokenize } from "@clsts/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { alignSentences, type Sentence } from "../src/index.js";

const DIMENSIONS = 64;
const vocabulary = new Map(
  fc
    .sample(fc.noBias(fc.array(fc.boolean(), { minLength: DIMENSIONS, maxLength: DIMENSIONS })), {
      numRuns: 2000,
      seed: 1,
    })
    .map((signs, id): [string, Word] => {
      const vector = Float32Array.from(signs, (sign) => (sign ? 1 : -1) / Math.sqrt(DIMENSIONS));
      return [`w${id}`, { form: `w${id}`, vector, norm: 1, known: true, weight: 1 }];
    }),
);

function encode(text: string): Sentence {
  const tokens = tokenize(text);
  const unknown = { vector: null, norm: 0, known: false, weight: 1 };
  const words = tokens.map(({ text: form }) => vocabulary.get(form) ?? { form, ...unknown });
  return { text, tokens, words };
}

/** Sentences of a made-up language, which is its own translation. */
function story(count: number, seed: number): string[] {
  const ids = fc.noBias(fc.array(fc.nat(1999), { minLength: 8, maxLength: 14 }));
  return fc.sample(ids, { numRuns: count, seed }).map((row) => `w${row.join(" w")}.`);
}

async function align(source: string[], target: string[]): Promise<string[]> {
  const groups = await alignSentences(source.map(encode), target.map(encode));
  return groups.map((group) => `${group.source}:${group.target}`);
}

describe("alignSentences", () => {
  const s = story(20, 2);

  it("finds joined, split, regrouped and omitted sentences", async () => {
    const words = `${s[8]} ${s[9]}`.split(" ");
    const cut = s[8].split(" ").length + 5;
    const recut = [words.slice(0, cut), words.slice(cut)].map((part) => part.join(" "));
    const source = [
      s[0],
      s[1],
      s[2],
      s[3],
      `${s[4]} ${s[5]} ${s[6]}`,
      s[7],
      s[8],
      s[9],
      s[10],
      s[11],
      s[12],
    ];
    const target = [s[0], `${s[1]} ${s[2]}`, s[3], s[4], s[5], s[6], s[7], ...recut, s[10], s[12]];
    expect(await align(source, target)).toEqual([
      "0:0",
      "1,2:1",
      "3:2",
      "4:3,4,5",
      "5:6",
      "6,7:7,8",
      "8:9",
      "9:",
      "10:10",
    ]);
  });

  it("finds its way past two different prefaces and a long missing chapter", async () => {
    const [first, second] = [story(200, 3), story(200, 4)];
    const source = [...story(60, 5), ...first, ...story(700, 6), ...second];
    const target = [...story(150, 7), ...first, ...second];
    const paired = (await align(source, target)).filter((group) => /\d:\d/.test(group));
    expect(paired).toEqual([
      ...first.map((_, at) => `${60 + at}:${150 + at}`),
      ...second.map((_, at) => `${960 + at}:${350 + at}`),
    ]);
  });

  it("puts each sentence that is not blank in one group, in order", async () => {
    const texts = fc.array(fc.constantFrom(...s.slice(0, 4), "", " ", "***", "zzz"), {
      maxLength: 30,
    });
    await fc.assert(
      fc.asyncProperty(texts, texts, async (source, target) => {
        const groups = await alignSentences(source.map(encode), target.map(encode));
        const filled = (side: string[]) => [...side.keys()].filter((at) => side[at].trim());
        expect(groups.flatMap((group) => group.source)).toEqual(filled(source));
        expect(groups.flatMap((group) => group.target)).toEqual(filled(target));
        expect(groups.map((group) => group.score)).not.toContain(Number.NaN);
      }),
    );
  });

  it("scores a group as the scorer does its joined sentences", async () => {
    const whole = encode(`${s[0]} ${s[1]} w1`);
    const [group] = await alignSentences([encode(s[0]), encode(s[1])], [whole]);
    expect(group.score).toBe(meaning.score(encode(`${s[0]} ${s[1]}`), whole));
  });

  it("takes a sentence of more words than a scorer can pair", async () => {
    const long = story(600, 8).join(" ");
    expect(await align([s[0], long], [s[0], long])).toEqual(["0:0", "1:1"]);
  });

  it("reports its progress, and stops when it is aborted", async () => {
    const sentences = s.map(encode);
    const reports: number[][] = [];
    await alignSentences(sentences, sentences, { onProgress: (...report) => reports.push(report) });
    expect(reports.at(-1)).toEqual([20, 20]);
    const signal = AbortSignal.abort(new Error("enough"));
    await expect(alignSentences(sentences, sentences, { signal })).rejects.toThrow("enough");
  });
});

it("shows a scorer's prepare one token for each word of a very long sentence", async () => {
  const long = encode("w1 ".repeat(600));
  const lengths: number[] = [];
  const prepare = ([{ tokens, words }]) => {
    lengths.push(tokens.length, words.length);
    return weighted;
  };
  await alignSentences([long], [long], { scorer: { ...weighted, prepare } });
  expect(lengths).toEqual([500, 500]);
});
