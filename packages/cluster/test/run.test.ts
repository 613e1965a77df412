import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadScorer } from "@clsts/scorers";
import { Index, mineOn, onCallingThread, packTexts } from "@clsts/search/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { sentences, tinyEncoder } from "../../search/test/tiny-packs.js";
import { fromJobFailure, toJobFailure } from "../src/failure.js";
import { publishRun, readManifest } from "../src/manifest.js";
import { identifyPlugin } from "../src/plugins.js";
import { QueueHost } from "../src/queue-host.js";
import { digestOf, prefixOf, RunFolder, type Step } from "../src/run-folder.js";
import { openSession, type WorkerSettings } from "../src/session.js";

const STEP: Step = { stage: "rank", part: 0 };
const BAD_FOLDER = { code: "CLSTS_INVALID_SHARED_FOLDER" };
const MISMATCH = { code: "CLSTS_WORKER_MISMATCH" };

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];

function publish({ scorer = {}, query = "der hund", top = 1 } = {}) {
  const [queries, corpus] = [from.encode([query]), to.encode(["cat", "the dog"])].map(packTexts);
  const work = {
    stage: "rank",
    input: { queries, corpus, request: { top } },
    parts: [() => [0, 1]],
  };
  return publishRun(temporaryFolder(), work, scorer);
}

/** All that a queue does but the server's part: one worker does each step, the last first. */
async function hostOf(scorer, shardSize: number, spoil = (result) => result) {
  async function performAll(work) {
    const folder = await publishRun(temporaryFolder(), work, scorer);
    const session = await openSession(folder, { shared: "", plugins: [], threads: 1 });
    const steps = work.parts.map((_, part) => ({ stage: work.stage, part }));
    for (const step of steps.toReversed()) await session.perform(step);
    return async (part) => spoil(await folder.readResult(steps[part]));
  }
  return new QueueHost(await loadScorer(scorer), performAll, shardSize);
}

describe("work in shards", () => {
  const [queries, corpus] = [sentences("de", 30), sentences("en", 300)];
  async function searchAndMine(host, exact: boolean) {
    const index = new Index({ hosting: (_, work) => work(host), options: [] });
    await index.put(corpus, { encoder: to });
    const found = await index.search(queries, {
      from,
      to,
      exact,
      filter: ({ line }) => line % 5 > 0,
    });
    const rule = exact ? { threshold: 0.8 } : { minimumConfidence: 0 };
    return { found, pairs: await mineOn(host, from.encode(queries), to.encode(corpus), rule) };
  }

  it("gives what the calling thread gives, at any shard size", () => {
    const names = fc.constantFrom("meaning", "weighted", "optimal", "mean");
    const property = fc.asyncProperty(
      names,
      fc.boolean(),
      fc.integer({ min: 4, max: 40 }),
      async (name, exact, size) => {
        const expected = await onCallingThread({ scorer: await loadScorer({ name }) }, (host) =>
          searchAndMine(host, exact),
        );
        expect(expected.pairs.length).toBeGreaterThan(0);
        expect(await searchAndMine(await hostOf({ name }, size), exact)).toEqual(expected);
      },
    );
    return fc.assert(property, {
      numRuns: 8,
      examples: [
        ["meaning", false, 7],
        ["optimal", true, 9],
        ["optimal", false, 9],
      ],
    });
  });

  it.each([
    [false, (lists) => ({ ...lists, passages: lists.passages.fill(1e6) })],
    [false, (lists) => ({ ...lists, merits: [] })],
    [true, (boards) => ({ ...boards, indices: boards.indices.fill(-1) })],
  ])("refuses a result that does not fit (%#)", async (exact, spoil) => {
    await expect(searchAndMine(await hostOf({}, 40, spoil), exact)).rejects.toMatchObject({
      code: "CLSTS_INVALID_JOB",
    });
  });
});

it("each shared folder has a queue of its own, on one node of a cluster", async () => {
  const [first, second] = [temporaryFolder(), temporaryFolder()];
  const prefixes = await Promise.all([first, first, second].map(prefixOf));
  expect(prefixes).toEqual([
    expect.stringMatching(/^\{.+\}$/),
    prefixes[0],
    expect.not.stringContaining(prefixes[0]),
  ]);
});

async function perform(folder: RunFolder, step = STEP, plugins: WorkerSettings["plugins"] = []) {
  await (await openSession(folder, { shared: "", plugins, threads: 1 })).perform(step);
}

describe("a run", () => {
  it("is named by its inputs and options, and not by its folder", async () => {
    const runs = await Promise.all([
      publish(),
      publish(),
      publish({ query: "katze" }),
      publish({ top: 2 }),
      publish({ scorer: { name: "mean" } }),
    ]);
    expect(runs[0].run).toBe(runs[1].run);
    expect(new Set(runs.map(({ run }) => run)).size).toBe(runs.length - 1);
  });

  it("has a step left until its result is there, and again if that is damaged", async () => {
    const folder = await publish();
    expect(await folder.unfinished([STEP])).toEqual([STEP]);
    await perform(folder);
    expect(await folder.unfinished([STEP])).toEqual([]);
    expect(await folder.readResult(STEP)).toMatchObject({ indices: Int32Array.of(1) });

    const file = join(folder.path, "rank-0.result");
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    await expect(folder.readResult(STEP)).rejects.toMatchObject(BAD_FOLDER);
    expect(await folder.unfinished([STEP])).toEqual([STEP]);
  });
});

describe("a worker refuses", () => {
  it("a name that leads out of the shared folder, or a step that is not in the plan", async () => {
    const invalid = { code: "CLSTS_INVALID_JOB" };
    const folder = await publish();
    expect(() => new RunFolder(folder.path, `${folder.run}/../..`)).toThrow("invalid name");
    await expect(folder.read("../manifest.json")).rejects.toMatchObject(invalid);
    await expect(folder.write("/out.json", "")).rejects.toMatchObject(invalid);
    await expect(perform(folder, { ...STEP, part: 1 })).rejects.toMatchObject(invalid);
  });

  it("a link in place of a run or of one of its files", async () => {
    const [folder, outside] = [await publish(), await publish()];
    rmSync(join(folder.path, "input.data"));
    symlinkSync(join(outside.path, "input.data"), join(folder.path, "input.data"));
    await expect(perform(folder)).rejects.toMatchObject(BAD_FOLDER);

    rmSync(folder.path, { recursive: true });
    symlinkSync(outside.path, folder.path);
    await expect(perform(folder)).rejects.toMatchObject(BAD_FOLDER);
    await expect(folder.writeResult(STEP, 1)).rejects.toMatchObject(BAD_FOLDER);
    expect(readdirSync(outside.path)).not.toContain("rank-0.result");
  });

  it("texts that have changed, and a run that it cannot see", async () => {
    const folder = await publish();
    await folder.write("input.data", '["el gato"]');
    await expect(perform(folder)).rejects.toThrow("has changed");
    const elsewhere = new RunFolder(temporaryFolder(), folder.run);
    await expect(perform(elsewhere)).rejects.toThrow("need the same shared folder");
  });

  it("a manifest of another release", async () => {
    const manifest = await readManifest(await publish());
    const json = JSON.stringify({ ...manifest, version: "another" });
    const folder = new RunFolder(temporaryFolder(), digestOf(json));
    await folder.create();
    await folder.write("manifest.json", json);
    await expect(perform(folder)).rejects.toMatchObject(MISMATCH);
  });

  it("a plugin that it was not given, or whose file has changed since", async () => {
    const source = 'export default { name: "one", score: () => 1 };';
    const plugins = temporaryFolder({ "theirs.mjs": source, "ours.mjs": source });
    const urlOf = (name: string) => pathToFileURL(join(plugins, name)).href;
    const folder = await publish({ scorer: { plugins: [urlOf("theirs.mjs")] } });
    expect(String(await folder.read("manifest.json"))).not.toContain(plugins);
    await expect(perform(folder)).rejects.toMatchObject(MISMATCH);

    const own = [await identifyPlugin(urlOf("ours.mjs"))];
    await perform(folder, STEP, own);
    expect(await folder.readResult(STEP)).toMatchObject({ scores: Float64Array.of(1) });
    writeFileSync(join(plugins, "ours.mjs"), `${source}\n`);
    await expect(perform(folder, STEP, own)).rejects.toMatchObject(MISMATCH);
  });
});

describe("a job's failure", () => {
  it("keeps its code and place, and is retried unless the input caused it", () => {
    const details = { code: "CLSTS_TEXT_TOO_LONG", side: "query", index: 7 };
    const failure = toJobFailure(Object.assign(new Error("Too long."), details));
    expect(fromJobFailure(failure.message)).toMatchObject(details);
    expect(failure.name).toBe("UnrecoverableError");
    expect(toJobFailure(new Error("Disk full.")).name).toBe("Error");
  });

  it("may be BullMQ's own", () => {
    expect(fromJobFailure("job stalled").message).toContain("job stalled");
  });
});
