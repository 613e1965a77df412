import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { bin, clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines, records } from "./samples.js";

const RUNTIME = "@huggingface/transformers";
const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** A user's folder with a runtime installed in it. */
const project = (files: Record<string, string> = {}) => ({
  cwd: temporaryFolder({
    [`node_modules/${RUNTIME}/index.js`]: read("packages/neural/test/fake-runtime.cjs"),
    ...files,
  }),
});

function hasRuntime(): boolean {
  try {
    return Boolean(createRequire(bin).resolve(RUNTIME));
  } catch {
    return false;
  }
}

describe("--encoder", () => {
  const encoder = ["--encoder", "letters"];

  it("scores languages that have no pack, and links words at the word level", () => {
    const flags = [...encoder, "--from", "xh", "--encoder-level", "words", "--explain"];
    const [{ score, links }] = records(["score", "inja ewe", "inja ewe", ...flags], project());
    expect(score).toBeCloseTo(1, 5);
    expect(links).toHaveLength(2);
  });

  it("searches by plain cosine, or with a margin", () => {
    const options = project({ "a.txt": lines(["zz"]), "b.txt": lines(["0000000000", "zz", "1"]) });
    const best = (...flags: string[]) =>
      records(["search", "a.txt", "b.txt", ...encoder, ...flags], options)[0].matches;
    expect(best("--exact")[0]).toEqual({ line: 2, language: "mul", score: expect.closeTo(1, 5) });
    expect(best()[0]).toHaveProperty("margin");
  });

  it("warns of a text that is longer than the model's window", () => {
    const { status, stderr } = clsts(["score", "a", "a rather long text", ...encoder], project());
    expect([status, stderr]).toEqual([0, expect.stringContaining("12 subwords at a time")]);
  });

  it.each([
    [[...encoder, "--drop-frequent", "5"], "--drop-frequent is for word vectors"],
    [[...encoder, "--to", "en.vec"], "--to with a file is for word vectors"],
    [["--encoder-level", "words"], "Add --encoder"],
    [["--encoder", "absent"], "The model absent cannot be used"],
  ])("refuses %j", (flags, message) => {
    const { status, stderr } = clsts(["score", "a", "b", ...flags], project());
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it.skipIf(hasRuntime())("says what to install when the runtime is absent", () => {
    const { status, stderr } = clsts(["score", "a", "b", ...encoder], { cwd: temporaryFolder() });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`npm install ${RUNTIME}`)]);
  });

  it("has a runtime that setting up a clone does not install", () => {
    expect(read("pnpm-lock.yaml")).not.toContain(RUNTIME);
  });
});
