import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { singleThread } from "@clsts/kernels/internal";
import { weighted } from "@clsts/scorers";
import {
  createStepRunner,
  gatherMining,
  gatherSearch,
  type Plan,
  planMining,
  planSearch,
  type ReadResult,
  type Results,
  rangeOf,
  stagesOf,
} from "@clsts/search/internal";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { fuzz } from "../../../test/fuzz.js";
import { sentences, tinyEncoder } from "../../search/test/tiny-packs.js";
import { publishRun, readManifest, readTexts } from "../src/manifest.js";
import { decodeResult, encodeResult } from "../src/result-codec.js";
import { digestOf, RunFolder } from "../src/run-folder.js";
import { openSession } from "../src/session.js";

const sides = [
  tinyEncoder("de").encode(["der hund schläft", "", "katze frisst fisch 1984", "alte boot"]),
  tinyEncoder("en").encode(["the dog sleeps", "cat eats fish 1984", ...sentences("en", 4)]),
];
const searching = planSearch([4, 6], { shardSize: 3 });
const mining = planMining([4, 6], { shardSize: 3, minimumConfidence: 0 });

/** Does the steps that have no result in `saved`, and gathers. */
async function finish(plan: Plan, saved: Map<string, Uint8Array>) {
  const read: ReadResult = async (stage, part) =>
    decodeResult(saved.get(`${stage} ${part}`) ?? new Uint8Array()) as Results[typeof stage];
  const run = createStepRunner(plan, {
    read,
    engine: { runner: singleThread, scorer: weighted },
    encode: async (side, part) => sides[side].slice(...rangeOf(plan, side, part)),
  });
  for (const step of stagesOf(plan).flat()) {
    const name = `${step.stage} ${step.part}`;
    if (!saved.has(name)) saved.set(name, encodeResult(await run(step)));
  }
  return gatherPairs(plan, read);
}

async function gatherPairs(plan: Plan, read: ReadResult) {
  if (plan.task === "mine") return (await gatherMining(plan, read)).pairs;
  const { matches } = await gatherSearch(plan, read);
  return matches.flatMap((list, source) =>
    list.map(({ index, ...figures }) => ({ source, target: index, ...figures })),
  );
}

function expectValid(pairs: Awaited<ReturnType<typeof finish>>): void {
  const invalid = pairs.filter(
    ({ source, target, score, margin = 0 }) =>
      !(sides[0][source] && sides[1][target] && [score, margin].every(Number.isFinite)),
  );
  expect(invalid).toEqual([]);
}

describe("the shared folder", () => {
  it.each(
    [searching, mining].flatMap((plan) =>
      stagesOf(plan).map(([{ stage }]) => [stage, plan] as const),
    ),
  )(
    "gives a typed error or valid pairs for a bad %s result with a good digest",
    async (stage, plan) => {
      const saved = new Map<string, Uint8Array>();
      expect((await finish(plan, saved)).length).toBeGreaterThan(1);
      const steps = [...saved];
      const end = steps.findLastIndex(([name]) => name.startsWith(`${stage} `)) + 1;
      const name = `${stage} 0`;
      const sound = saved.get(name) ?? new Uint8Array();
      const resume = (bytes: Uint8Array) =>
        finish(plan, new Map(steps.slice(0, end)).set(name, bytes));
      expect((await fuzz(sound, resume, expectValid)).refused).toBeGreaterThan(0);
    },
  );

  it("gives a typed error or the same content for any damaged file", async () => {
    const run = { shared: temporaryFolder(), from: "es", to: "en" };
    const folder = await publishRun(planSearch([1, 1], {}), [["el perro"], ["a dog"]], run);
    await folder.writeResult({ stage: "margins", part: 0 }, { starts: Int32Array.of(0, 1) });
    async function readAll() {
      const manifest = await readManifest(folder);
      const texts = [
        await readTexts(folder, manifest, 0, 0),
        await readTexts(folder, manifest, 1, 0),
      ];
      return { manifest, texts, result: await folder.readResult("margins", 0) };
    }
    const expected = await readAll();
    expect(expected.result).toEqual({ starts: Int32Array.of(0, 1) });
    for (const path of readdirSync(folder.path).map((name) => join(folder.path, name))) {
      const sound = readFileSync(path);
      const read = (bytes: Uint8Array) => {
        writeFileSync(path, bytes);
        return readAll();
      };
      await fuzz(sound, read, (found) => expect(found).toEqual(expected));
      writeFileSync(path, sound);
    }
  });

  it.each([
    ["search", planSearch([3, 3], { shardSize: 2 })],
    ["mining", planMining([3, 3], { shardSize: 2, minimumConfidence: 0 })],
  ])(
    "gives a typed error or valid pairs for a bad %s manifest with a good digest",
    async (_, plan) => {
      const [shared, resealed] = [temporaryFolder(), temporaryFolder()];
      const texts = [
        ["el perro", "un gato", "llueve"],
        ["a dog", "a cat", "it rains"],
      ] as const;
      const { path } = await publishRun(plan, texts, { shared, from: "es", to: "en" });

      async function runWith(manifest: Uint8Array) {
        const folder = new RunFolder(resealed, digestOf(manifest));
        cpSync(path, folder.path, { recursive: true });
        writeFileSync(join(folder.path, "manifest.json"), manifest);
        const session = await openSession(folder, { shared: resealed, plugins: [], threads: 1 });
        for (const step of stagesOf(plan).flat()) await session.perform(step);
        return gatherPairs(plan, folder.readResult);
      }
      const sound = readFileSync(join(path, "manifest.json"));
      const counts = await fuzz(sound, runWith, expectValid, { ranges: [[0, sound.length]] });
      expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
    },
  );
});
