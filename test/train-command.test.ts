import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readVectors } from "@clsts/vectors/node";
import { describe, expect, it } from "vitest";
import { strays, topicLines } from "../packages/training/test/topics.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const text = topicLines(4000).join("\n");
const train = (args: string, cwd: string, input?: Buffer) =>
  clsts(["train", ...args.split(" ")], { cwd, input });

describe("train", () => {
  it.each([
    ["cbow", "out.vec"],
    ["skip-gram --ngrams 3-5", "out.bin"],
    ["glove", "out.vec"],
  ])("recovers planted topics on two threads with %s", async (model, out) => {
    const cwd = temporaryFolder({ "a.txt": text });
    const { stderr } = train(
      `a.txt --model ${model} --dimensions 12 --epochs 100 --threads 2 --out ${out}`,
      cwd,
    );
    expect(stderr).toContain("Trained 32 vectors on 40,000 words");
    expect(strays(await readVectors(join(cwd, out)))).toEqual([]);
  });

  it("writes the same on one thread from a file and from gzipped UTF-16 on standard input", () => {
    const cwd = temporaryFolder({ "a.txt": text });
    train("a.txt --threads 1 --out a.vec", cwd);
    const { stdout } = train(
      "- --threads 1 --out -",
      cwd,
      gzipSync(Buffer.from(`\ufeff${text}`, "utf16le")),
    );
    expect(stdout).toMatch(/^32 100\n/);
    expect(stdout).toBe(readFileSync(join(cwd, "a.vec"), "utf8"));
  });

  it.each([
    ["a.txt", /--out/],
    ["a.txt --out a.txt", /also an input/],
    ["a.txt --out a.pack", /\.vec or \.bin/],
    ["a.txt missing.txt --out a.vec", /Cannot read missing\.txt/],
    ["a.txt --minimum-count 99999 --out a.vec", /lower the minimum count/],
    ["a.txt --model glove --negatives 3 --out a.vec", /no "negatives"/],
    ["a.txt --ngrams three --out a.vec", /such as 3-6/],
  ])("exits with 2 and writes nothing for %s", (args, message) => {
    const cwd = temporaryFolder({ "a.txt": text });
    const { status, stderr } = train(args, cwd);
    expect([status, readdirSync(cwd)]).toEqual([2, ["a.txt"]]);
    expect(stderr).toMatch(message);
  });
});
