import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  evaluateSentenceAlignment,
  evaluateWordAlignment,
  type SentenceGroup,
  type WordLink,
} from "../src/index.js";

describe("evaluateWordAlignment", () => {
  it("equals a count over every cell of the link matrices", () => {
    const links = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1 });
    const pairs = fc.array(fc.record({ given: fc.option(links), sure: links, possible: links }), {
      minLength: 1,
    });
    fc.assert(
      fc.property(pairs, (gold) => {
        let [right, total] = [0, 0];
        for (const { given, sure, possible } of gold) {
          for (let cell = 0; cell < 9; cell++) {
            const has = (list: WordLink[]) => Number(list.some(([i, j]) => 3 * i + j === cell));
            right += has(given ?? []) * (has(sure) + has([...sure, ...possible]));
            total += has(given ?? []) + has(sure);
          }
        }
        const { aer } = evaluateWordAlignment(
          gold.map(({ given }) => given),
          gold,
        );
        expect(aer).toBeCloseTo(1 - right / total, 12);
      }),
    );
  });

  it("allows a possible link, and misses the links of an unaligned pair", () => {
    const result = evaluateWordAlignment(
      [
        [
          [0, 0],
          [1, 1],
        ],
        null,
      ],
      [{ sure: [[0, 0]], possible: [[1, 1]] }, { sure: [[0, 0]] }],
    );
    expect(result).toMatchObject({ aer: 0.25, precision: 1, recall: 0.5, scored: 1, pairs: 2 });
  });

  it("refuses empty or mismatched gold", () => {
    expect(() => evaluateWordAlignment([[]], [{ sure: [] }])).toThrow("no sure link");
    expect(() => evaluateWordAlignment([], [{ sure: [] }])).toThrow("0 alignments but 1");
  });
});

describe("evaluateSentenceAlignment", () => {
  const group = (source: number[], target: number[]) => ({ source, target });
  const same = (a: SentenceGroup, b: SentenceGroup) => JSON.stringify(a) === JSON.stringify(b);
  const near = (a: SentenceGroup, b: SentenceGroup) =>
    same(a, b) ||
    (a.source.some((i) => b.source.includes(i)) && a.target.some((j) => b.target.includes(j)));
  const isPair = ({ source, target }: SentenceGroup) => source.length * target.length > 0;

  it("equals a comparison of every group with every other", () => {
    const side = fc.subarray([0, 1, 2]);
    const groups = fc
      .uniqueArray(
        fc.tuple(side, side).filter((sides) => sides.flat().length > 0),
        { selector: (sides) => sides.join(":") },
      )
      .map((all) => all.map(([source, target]) => group(source, target)))
      .filter((all) => all.some(isPair));
    fc.assert(
      fc.property(groups, groups, (given, gold) => {
        const measure = (agree: typeof same) => {
          const found = (these: SentenceGroup[], those: SentenceGroup[]) =>
            these.filter((a) => those.some((b) => agree(a, b))).length / these.length;
          return { precision: found(given, gold), recall: found(gold.filter(isPair), given) };
        };
        expect(evaluateSentenceAlignment([given], [gold])).toMatchObject({
          strict: measure(same),
          lax: measure(near),
        });
      }),
    );
  });

  it("pools documents, and misses the groups of an unaligned one", () => {
    const gold = [group([0], [0]), group([1, 2], [1])];
    const given = [group([0], [0]), group([1], [1]), group([2], [])];
    expect(evaluateSentenceAlignment([given, null], [gold, gold])).toMatchObject({
      strict: { precision: 1 / 3, recall: 1 / 4, f1: expect.closeTo(2 / 7, 12) },
      lax: { precision: 2 / 3, recall: 1 / 2 },
      coverage: 0.5,
    });
  });

  it("refuses empty or mismatched gold", () => {
    expect(() => evaluateSentenceAlignment([[]], [[group([0], [])]])).toThrow("No gold group");
    expect(() => evaluateSentenceAlignment([], [[]])).toThrow("0 alignments but 1");
  });
});
