import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { planMining, planSearch, type Step } from "@clsts/search/internal";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { fromJobFailure, toJobFailure } from "../src/failure.js";
import { type Manifest, publishRun, type RunOptions, readManifest } from "../src/manifest.js";
import { identifyPlugin } from "../src/plugins.js";
import { digestOf, RunFolder } from "../src/run-folder.js";
import { openSession, type WorkerSettings } from "../src/session.js";

const STEP: Step = { stage: "exact", part: 0 };
const BAD_FOLDER = { code: "CLSTS_INVALID_SHARED_FOLDER" };
const MISMATCH = { code: "CLSTS_WORKER_MISMATCH" };

function publish(options: Partial<RunOptions> = {}, query = "el perro", top = 1) {
  const run = { shared: temporaryFolder(), from: "es", to: "en", ...options };
  return publishRun(planSearch([1, 2], { top, exact: true }), [[query], ["a cat", "a dog"]], run);
}

async function perform(folder: RunFolder, step = STEP, plugins: WorkerSettings["plugins"] = []) {
  await (await openSession(folder, { shared: "", plugins, threads: 1 })).perform(step);
}

describe("a run", () => {
  it("is named by its inputs and options, and not by its folder", async () => {
    const runs = await Promise.all([
      publish(),
      publish(),
      publish({}, "el gato"),
      publish({}, "el perro", 2),
      publish({ from: "pt" }),
      publish({ scorer: { name: "mean" } }),
      publish({ dropFrequent: 5 }),
    ]);
    expect(runs[0].run).toBe(runs[1].run);
    expect(new Set(runs.map(({ run }) => run)).size).toBe(runs.length - 1);
  });

  it("has a step left until its result is there, and again if that is damaged", async () => {
    const folder = await publish();
    expect(await folder.unfinished([STEP])).toEqual([STEP]);
    await perform(folder);
    expect(await folder.unfinished([STEP])).toEqual([]);
    expect(await folder.readResult("exact", 0)).toMatchObject({ matches: [[{ index: 1 }]] });

    const file = join(folder.path, "exact-0.result");
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    await expect(folder.readResult("exact", 0)).rejects.toMatchObject(BAD_FOLDER);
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
    rmSync(join(folder.path, "texts-0-0.json"));
    symlinkSync(join(outside.path, "texts-0-0.json"), join(folder.path, "texts-0-0.json"));
    await expect(perform(folder)).rejects.toMatchObject(BAD_FOLDER);

    rmSync(folder.path, { recursive: true });
    symlinkSync(outside.path, folder.path);
    await expect(perform(folder)).rejects.toMatchObject(BAD_FOLDER);
    await expect(folder.writeResult(STEP, 1)).rejects.toMatchObject(BAD_FOLDER);
    expect(readdirSync(outside.path)).not.toContain("exact-0.result");
  });

  it("texts that have changed, and a run that it cannot see", async () => {
    const folder = await publish();
    await folder.write("texts-0-0.json", '["el gato"]');
    await expect(perform(folder)).rejects.toThrow("has changed");
    const elsewhere = new RunFolder(temporaryFolder(), folder.run);
    await expect(perform(elsewhere)).rejects.toThrow("need the same shared folder");
  });

  it.each<[string, (manifest: Manifest) => Partial<Manifest>]>([
    ["another release", () => ({ version: "another" })],
    ["another pack", ({ sides }) => ({ sides: sides.map((side) => ({ ...side, pack: "0" })) })],
    [
      "a path",
      ({ sides }) => ({ sides: sides.map((side) => ({ ...side, shipped: "../a.pack" })) }),
    ],
  ])("a manifest that names %s", async (_, change) => {
    const manifest = await readManifest(await publish());
    const json = JSON.stringify({ ...manifest, ...change(manifest) });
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
    expect(await folder.readResult("exact", 0)).toMatchObject({ matches: [[{ score: 1 }]] });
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

it.each([-1, 2.5, Number.NaN])("refuses a dropFrequent of %d", async (dropFrequent) => {
  const run = { shared: temporaryFolder(), from: "es", to: "en", dropFrequent };
  await expect(publishRun(planSearch([1, 1], {}), [["perro"], ["dog"]], run)).rejects.toMatchObject(
    { code: "CLSTS_INVALID_OPTION" },
  );
});

it.each([
  planSearch([0, 0], {}),
  planSearch([1, 0], { exact: true }),
  planMining([0, 1], { threshold: 0.5, copies: true }),
])("reads back the plan of a run with an empty side (%#)", async (plan) => {
  const [first, second] = plan.sizes.map((size) => Array(size).fill("hotel"));
  const folder = await publishRun(plan, [first, second], {
    shared: temporaryFolder(),
    from: "es",
    to: "en",
  });
  expect((await readManifest(folder)).plan).toEqual(plan);
});
