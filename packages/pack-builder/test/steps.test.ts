import { existsSync } from "node:fs";
import { chmod, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readPack } from "@clsts/vectors/node";
import { encode } from "@msgpack/msgpack";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { gather } from "../src/gather.js";
import { train } from "../src/train.js";
import { write } from "../src/write.js";
import { scratchFolder } from "./scratch-folder.js";

// spaCy's format has its own tests. Here a model is two-dimensional text vectors.
vi.mock("@clsts/vectors/node", async (original) => {
  const actual = await original<typeof import("@clsts/vectors/node")>();
  const readVectors: typeof actual.readVectors = (folder, options) =>
    actual.readVectors(join(folder, "vectors.txt"), options);
  return { ...actual, readVectors };
});

const shared = { teachers: [{ name: "A teacher", licence: "MIT" }], texts: [] };
const quiet = () => {};
const floats = (...values: number[]) => new Uint8Array(Float32Array.from(values).buffer);

/** Two languages whose sources are already in the cache, with what a training would leave. */
async function prepare(changes: Record<string, string | Uint8Array> = {}) {
  const files: Record<string, string | Uint8Array> = {
    "cache/spacy-model-tiny-1/tiny/meta.json": '{"sources":[{"name":"Vectors","license":"CC0"}]}',
    "cache/spacy-model-tiny-1/vectors.txt": "3 2\nCafé 2 0\ntea -3 1\ncafé 0 1\n",
    "cache/wordfreq-1/wordfreq/data/list.msgpack.gz": gzipSync(
      encode([{}, ["tea"], ["unknown"], ["café"]]),
    ),
  };
  for (const language of ["de", "en"]) {
    files[`lang-${language}/recipe.json`] = JSON.stringify({
      ...{ language, locale: language, freedict: language },
      vectors: { model: "tiny", version: "1" },
      frequencies: { list: "list", version: "1" },
    });
    files[`work/trained/${language}.words`] = "tea\ncafé\n";
    files[`work/trained/${language}.f32`] = floats(1, 0, 0, 0, 0, 1, 0, 0);
    files[`work/trained/${language}.weights`] = floats(0.5, 1);
  }
  const packages = await scratchFolder({ ...files, ...changes });
  return { packages, cache: join(packages, "cache"), work: join(packages, "work") };
}

describe("gather", () => {
  it("writes the known words by frequency, each with its first spelling's vector", async () => {
    const folders = await prepare({ "work/pairs/en-de.dropped.tsv": "old\talt" });
    await gather(folders, shared, quiet);
    const stem = join(folders.work, "de");
    expect(await readFile(`${stem}.words`, "utf8")).toBe("tea\ncafé");
    expect(new Uint8Array(await readFile(`${stem}.f32`))).toEqual(floats(-3, 1, 2, 0));
    expect(await readdir(join(folders.work, "pairs"))).toEqual([]);
  });
});

describe("train", () => {
  async function trainWith(script: string) {
    const folders = await prepare({ "work/english.txt": "", python: `#!/bin/sh\n${script}` });
    const python = join(folders.packages, "python");
    await chmod(python, 0o755);
    await train(folders, python);
    return folders;
  }

  it("gives Python the script and the work folder, without OpenBLAS's settings", async () => {
    vi.stubEnv("OPENBLAS_CORETYPE", "Haswell");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { work } = await trainWith('echo "$1:$OPENBLAS_CORETYPE" > "$2/seen"');
    expect(await readFile(join(work, "seen"), "utf8")).toMatch(/python\/build\.py:\n$/);
  });

  it("fails when Python does", async () => {
    await expect(trainWith("exit 7")).rejects.toThrow("ended with status 7");
  });

  it("says what is missing", async () => {
    await expect(train(await prepare())).rejects.toThrow("npm run packs -- gather");
    const folders = await prepare({ "work/english.txt": "" });
    await expect(train(folders, join(folders.cache, "none"))).rejects.toThrow("did not start");
  });
});

describe("write", () => {
  async function writeAndRead(changes = {}) {
    const folders = await prepare(changes);
    await write(folders, shared, quiet);
    const paths = ["en", "de"].map((tag) => join(folders.packages, `lang-${tag}`, `${tag}.pack`));
    return Promise.all(paths.map((path) => readPack(path)));
  }

  it("makes packs with their words, dimensions and credits", async () => {
    const [, pack] = await writeAndRead();
    expect([pack.language, pack.size, pack.dimensions]).toEqual(["de", 2, 4]);
    expect(pack.indexOf("café")).toBe(1);
    expect(pack.sources.map(({ licence }) => licence)).toEqual(["CC0-1.0", "CC-BY-SA-4.0", "MIT"]);
  });

  it("gives the packs of one build one space, and those of another build another", async () => {
    const other = { "work/trained/en.f32": floats(0, 0, 1, 0, 0, 1, 0, 0) };
    const packs = [...(await writeAndRead()), ...(await writeAndRead(other))];
    const spaces = packs.map(({ space }) => space);
    expect(spaces.map((space) => spaces.indexOf(space))).toEqual([0, 0, 2, 2]);
  });

  it.each([
    ["do not make 2 rows", "de.f32", floats(1, 2, 3)],
    ["middle of a number", "de.f32", new Uint8Array(5)],
    ["have 2 dimensions", "de.f32", floats(1, 0, 0, 1)],
    ["1 numbers for 2 words", "de.weights", floats(1)],
  ])("writes nothing and says: %s", async (problem, file, bytes) => {
    const folders = await prepare({ [`work/trained/${file}`]: bytes });
    await expect(write(folders, shared, quiet)).rejects.toThrow(problem);
    expect(existsSync(join(folders.packages, "lang-en", "en.pack"))).toBe(false);
  });

  it("refuses a pack of over 5,000,000 bytes", async () => {
    const teachers = [{ name: "x".repeat(5_000_000), licence: "MIT" }];
    await expect(write(await prepare(), { teachers, texts: [] }, quiet)).rejects.toThrow(
      expect.objectContaining({ code: "CLSTS_PACK_TOO_LARGE" }),
    );
  });
});
