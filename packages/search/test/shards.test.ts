import { deserialize, serialize } from "node:v8";
import { singleThread } from "@clsts/kernels/internal";
import { type EncodedText, loadScorer, type Scorer, weighted } from "@clsts/scorers";
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { describe, expect, it } from "vitest";
import { encodedSides } from "../../../test/made-up-sides.js";
import {
  type BothSides,
  createStepRunner,
  gatherMining,
  gatherSearch,
  type Plan,
  planMining,
  planSearch,
  type ReadResult,
  rangeOf,
  stagesOf,
} from "../src/internal.js";
import { mine } from "../src/mining/mine.js";
import { searchOn } from "../src/search.js";
import type { ShardEngine } from "../src/shards/site.js";

const [spanish, english] = await encodedSides(150, 400);

/** Its scores change with every text of either side. */
const counting: Scorer = {
  ...weighted,
  name: "counting",
  prepare: (sources, targets) => ({
    name: "counting",
    score: (a, b) => (weighted.score(a, b) ?? 0) + 1 / sources.length + 1 / targets.length,
  }),
};

/** Two runners take turns, last step first, and share nothing but copies of results. */
async function runSteps(
  plan: Plan,
  sides: BothSides<EncodedText[]>,
  engine: Partial<ShardEngine> = {},
): Promise<ReadResult> {
  const saved = new Map<string, Uint8Array>();
  const read: ReadResult = async (stage, part) =>
    deserialize(saved.get(`${stage} ${part}`) ?? new Uint8Array());
  const runners = [0, 1].map(() =>
    createStepRunner(plan, {
      read,
      engine: { runner: singleThread, scorer: weighted, ...engine },
      encode: async (side, part) => sides[side].slice(...rangeOf(plan, side, part)),
    }),
  );
  for (const step of stagesOf(plan).flatMap((steps) => steps.toReversed())) {
    saved.set(`${step.stage} ${step.part}`, serialize(await runners[step.part % 2](step)));
  }
  return read;
}

describe("a search in shards", () => {
  async function expectSame(sides: BothSides<EncodedText[]>, options: object = {}) {
    const plan = planSearch([sides[0].length, sides[1].length], { ...options, shardSize: 11 });
    const { matches } = await gatherSearch(plan, await runSteps(plan, sides, options));
    const whole = await searchOn(...sides, { ...options, runner: singleThread });
    expect(matches).toEqual(whole.matches);
  }

  it.each([
    ["by margin", {}],
    ["with candidates from postings", { textsForPostings: 1 }],
    ["with more matches than texts", { top: 1000 }],
    ["exactly", { exact: true }],
    ["for a scorer that sees all the texts first", { scorer: counting }],
  ])("equals the whole search %s", (_, options) => expectSame([spanish, english], options));

  it.each(["optimal", "greedy", "mean", "wmd", "relaxed-wmd", "sinkhorn", "gromov"])(
    "equals the whole search for a few queries under %s",
    async (name) => {
      const scorer = await loadScorer({ name });
      await expectSame([spanish.slice(0, 14), english.slice(0, 40)], { scorer });
      await expectSame([spanish.slice(0, 14), english.slice(0, 10)], { scorer, exact: true });
    },
  );

  it("equals the whole search for a small batch, and when a side is empty", async () => {
    await expectSame([spanish.slice(0, 63), english]);
    await expectSame([[], english]);
    await expectSame([spanish, []]);
  });

  it.each([
    ["segment", "shortlist", "members"],
    ["segment", "shortlist", "starts"],
    ["margins", "score", "texts"],
    ["margins", "score", "starts"],
  ] as const)("refuses a %s result, for a %s, with wild %s", async (spoilt, stage, field) => {
    const sides = [spanish.slice(0, 5), english.slice(0, 20)] as const;
    const plan = planSearch([5, 20], {});
    const sound = await runSteps(plan, sides);
    const read: ReadResult = async (name, part) => {
      const result = await sound(name, part);
      if (name === spoilt) Object(result)[field][1] = 2 ** 20;
      return result;
    };
    const engine = { runner: singleThread, scorer: weighted };
    const run = createStepRunner(plan, { read, engine, encode: async (side) => sides[side] });
    await expect(run({ stage, part: 0 })).rejects.toMatchObject({ code: "CLSTS_INVALID_JOB" });
  });

  it("gives the place of a text that is too long on its whole side", async () => {
    const long = { tokens: [], words: Array(MAXIMUM_WORDS + 1).fill(english[0].words[0]) };
    await expect(expectSame([spanish, english.with(300, long)])).rejects.toMatchObject({
      code: "CLSTS_TEXT_TOO_LONG",
      side: "corpus",
      index: 300,
    });
  });
});

describe("mining in shards", () => {
  async function minePairs(sides: BothSides<EncodedText[]>, options: object = {}) {
    const plan = planMining([sides[0].length, sides[1].length], { ...options, shardSize: 37 });
    return (await gatherMining(plan, await runSteps(plan, sides, options))).pairs;
  }

  it.each([
    ["by margin", {}],
    ["with copies and no least confidence", { copies: true, minimumConfidence: 0 }],
    ["by threshold", { threshold: 0.5 }],
    ["for a scorer that sees all the texts first", { scorer: counting }],
  ])("finds the same pairs %s", async (_, options) => {
    const sides = [[...spanish, ...spanish, ...english.slice(0, 9)], english] as const;
    const pairs = await minePairs([[...sides[0]], sides[1]], options);
    expect(pairs.length).toBeGreaterThan(20);
    expect(pairs).toEqual(await mine(...sides, options));
  });

  it("finds nothing when a side is empty, or has only the other's texts", async () => {
    expect(await minePairs([[], english])).toEqual([]);
    expect(await minePairs([spanish, spanish.slice(0, 50)])).toEqual([]);
  });
});
