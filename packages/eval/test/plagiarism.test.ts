import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { characterRecallAtK, evaluatePlagiarism, type Passage, type Reuse } from "../src/index.js";

const passageIn = (...documents: string[]) =>
  fc
    .tuple(fc.constantFrom(...documents), fc.nat(8), fc.nat(8))
    .map(([document, start, extra]) => ({ document, start, end: start + extra + 1 }));
const [suspect, source] = [passageIn("a", "b"), passageIn("x", "y")];
const reuses = fc.array(fc.record({ suspect, source }), { minLength: 1 });

const characters = ({ document, start, end }: Passage) =>
  Array.from({ length: end - start }, (_, index) => document + (start + index));
const both = (reuse: Reuse) => [...characters(reuse.suspect), ...characters(reuse.source)];
const meet = (a: Passage, b: Passage) => characters(a).some((one) => characters(b).includes(one));
const touching = (a: Reuse, all: Reuse[]) =>
  all.filter((b) => meet(a.suspect, b.suspect) && meet(a.source, b.source));
const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

describe("evaluatePlagiarism", () => {
  it("equals the definition over sets of characters", () => {
    const covered = (these: Reuse[], those: Reuse[]) =>
      mean(
        these.map((a) =>
          mean(both(a).map((one) => Number(touching(a, those).flatMap(both).includes(one)))),
        ),
      );
    fc.assert(
      fc.property(reuses, reuses, (detections, cases) => {
        const [precision, recall] = [covered(detections, cases), covered(cases, detections)];
        const granularity = mean(cases.map((a) => touching(a, detections).length).filter(Boolean));
        const plagdet = recall && 2 / (1 / precision + 1 / recall) / Math.log2(1 + granularity);
        expect(evaluatePlagiarism(detections, cases)).toMatchObject({
          precision: expect.closeTo(precision, 12),
          recall: expect.closeTo(recall, 12),
          plagdet: expect.closeTo(plagdet, 12),
        });
      }),
    );
  });

  it("gives 0 for no detections, and refuses no cases or an empty passage", () => {
    const whole = { document: "a", start: 0, end: 4 };
    const cases = [{ suspect: whole, source: whole }];
    expect(evaluatePlagiarism([], cases)).toMatchObject({
      plagdet: 0,
      granularity: 1,
      detected: 0,
    });
    expect(() => evaluatePlagiarism(cases, [])).toThrow("no gold cases");
    const empty = { suspect: whole, source: { ...whole, end: 0 } };
    expect(() => evaluatePlagiarism([empty], cases)).toThrow("from 0 to 0");
  });
});

describe("characterRecallAtK", () => {
  it("equals a check of every plagiarised character", () => {
    const rankings = fc.array(fc.record({ suspect, sources: fc.array(source) }));
    fc.assert(
      fc.property(rankings, reuses, fc.integer({ min: 1, max: 3 }), (queries, cases, k) => {
        const recalled = cases.flatMap((gold) => {
          const right = queries.filter(({ sources }) =>
            sources.some((one, rank) => rank < k && meet(one, gold.source)),
          );
          const found = right.flatMap((query) => characters(query.suspect));
          return characters(gold.suspect).map((one) => Number(found.includes(one)));
        });
        expect(characterRecallAtK(queries, cases, k)).toMatchObject({
          recall: mean(recalled),
          answered: queries.filter(({ sources }) => sources.length).length,
        });
      }),
    );
  });
});
