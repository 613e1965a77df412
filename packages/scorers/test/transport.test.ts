import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  compare,
  createGromov,
  createRelaxedWmd,
  createSinkhorn,
  createWmd,
  gromovDistance,
  loadScorer,
  relaxedWordMoversDistance,
  sinkhornDistance,
  wordMoversDistance,
} from "../src/index.js";
import { english, spanish } from "./languages.js";

/** Words at angles in the plane, each with a weight. */
function textAt(degrees, weights = degrees.map(() => 1)) {
  const words = degrees.map((angle, at) => {
    const radians = (angle * Math.PI) / 180;
    const vector = Float32Array.of(Math.cos(radians), Math.sin(radians));
    return { form: "w", vector, norm: 1, known: true, weight: weights[at] };
  });
  return { words, tokens: degrees.map((_, start) => ({ text: "w", start, end: start + 1 })) };
}

const pairs = fc
  .tuple(spanish.bags, english.bags)
  .map(([source, target]) => [spanish.encode(source.join(" ")), english.encode(target.join(" "))]);
const settings = fc.record({
  weights: fc.constantFrom("count", "frequency"),
  cost: fc.constantFrom("euclidean", "cosine"),
});

test.each([
  [{}, (0 + 1) / 2],
  [{ cost: "cosine" }, (0 + 0.5) / 2],
  [{ weights: "frequency" }, (0 + 3 * 1) / 4],
])("with %o, two words move onto one at the cost worked out by hand", (options, distance) => {
  expect(wordMoversDistance(textAt([0, 60], [1, 3]), textAt([0]), options)).toBeCloseTo(
    distance,
    6,
  );
});

test.each([1, 200])("repeating a text %i more times leaves its distance as it is", (times) => {
  const { words, tokens } = textAt([0, 60]);
  const repeated = {
    words: Array.from({ length: times + 1 }, () => words).flat(),
    tokens: Array.from({ length: times + 1 }, () => tokens).flat(),
  };
  expect(wordMoversDistance(repeated, textAt([0]))).toBeCloseTo(0.5, 6);
});

test("relaxed WMD ≤ WMD ≤ Sinkhorn, and each score is minus its distance", () => {
  fc.assert(
    fc.property(pairs, settings, (texts, options) => {
      const distances = [relaxedWordMoversDistance, wordMoversDistance, sinkhornDistance].map(
        (distance) => distance(...texts, options),
      );
      const scores = [createRelaxedWmd, createWmd, createSinkhorn].map((create) =>
        create(options).score(...texts),
      );
      expect(scores).toEqual(distances.map((value) => (value === null ? null : 0 - value)));
      const [relaxed, exact, entropic] = distances;
      if (exact === null) return;
      expect(relaxed).toBeLessThanOrEqual(exact + 1e-9);
      expect(exact).toBeLessThanOrEqual(entropic + 1e-7);
    }),
  );
});

test.each([createWmd, createRelaxedWmd])(
  "the flows of %o move all the mass, at the distance",
  (create) => {
    fc.assert(
      fc.property(pairs, (texts) => {
        const { score, links } = compare(...texts, {
          scorer: create({ cost: "cosine" }),
          explain: true,
        });
        const sum = (value) => links.reduce((total, link) => total + link.weight * value(link), 0);
        expect(sum(() => 1)).toBeCloseTo(score === null ? 0 : 1, 9);
        expect(sum((link) => link.similarity - 1)).toBeCloseTo(score ?? 0, 5);
      }),
    );
  },
);

test("a marginal penalty leaves a word with no counterpart unmatched", () => {
  const texts = [textAt([0, 180]), textAt([0, 5])];
  const linked = (options) =>
    new Set(
      createSinkhorn(options)
        .explain(...texts)
        .map((link) => link.source.start),
    );
  expect(linked({})).toEqual(new Set([0, 1]));
  expect(linked({ marginalPenalty: 0.2 })).toEqual(new Set([0]));
  const distanceTo = (angle) =>
    sinkhornDistance(textAt([0]), textAt([angle]), { marginalPenalty: 0.2 });
  expect(distanceTo(170)).toBeGreaterThan(distanceTo(20));
});

describe("gromov", () => {
  const source = textAt([0, 10, 40, 100]);

  test("links the words of a rotated, shuffled text", () => {
    const { score, links } = compare(source, textAt([170, 70, 110, 80]), {
      scorer: createGromov(),
      explain: true,
    });
    expect(score).toBeCloseTo(0, 6);
    expect(links.map((link) => link.target.start)).toEqual([1, 3, 2, 0]);
    for (const { similarity } of links) expect(similarity).toBeCloseTo(1, 4);
  });

  test("is above 0 for another shape, and has no value for one word", () => {
    expect(gromovDistance(source, textAt([0, 90, 180, 270]))).toBeGreaterThan(0.1);
    expect(gromovDistance(textAt([0]), textAt([90]))).toBeNull();
    expect(gromovDistance(spanish.encode("perro perro"), english.encode("no no no"))).toBeNull();
  });

  test("refuses a text that would take minutes", () => {
    const long = textAt([...Array(301).keys()]);
    expect(() => gromovDistance(long, source)).toThrow("301 distinct words");
  });
});

test.each(["wmd", "relaxed-wmd", "sinkhorn", "gromov"])(
  "%s has no score without known words",
  async (name) => {
    const scorer = await loadScorer({ name });
    const result = compare(spanish.encode("zzz"), english.encode("the hound"), {
      scorer,
      explain: true,
    });
    expect(result).toMatchObject({ score: null, links: [] });
  },
);

test.each([
  ["wmd", { regularization: 1 }, 'has no option "regularization"'],
  ["wmd", { cost: "manhattan" }, "cost to be euclidean or cosine"],
  ["sinkhorn", { regularization: 0 }, "a number above 0, not 0"],
])("%s refuses %o", async (name, options, message) => {
  await expect(loadScorer({ name, options })).rejects.toThrow(message);
});

test.each([wordMoversDistance, relaxedWordMoversDistance, sinkhornDistance, gromovDistance])(
  "$name refuses a misspelled option",
  (distance) => {
    const text = textAt([0, 90]);
    expect(() => distance(text, text, { cost: "cosin" })).toThrow("euclidean or cosine");
  },
);
