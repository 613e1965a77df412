import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { data, evaluate } from "./evaluate.js";

describe.skipIf(!existsSync(data))("the shipped packs", () => {
  it.each([
    { set: "2016-news", scorer: "weighted", least: 0.9 },
    { set: "2016-multisource", scorer: "weighted", least: 0.81 },
    { set: "2016-news", scorer: "optimal", least: 0.855 },
  ])("reach a Pearson of $least on $set with $scorer", ({ set, scorer, least }) => {
    const { pearson } = evaluate(["sts", `sts/${set}.es-en.tsv`, "--scorer", scorer], "es");
    expect(pearson).toBeGreaterThanOrEqual(least);
  });

  it.each([
    { set: "ted", language: "de", least: 0.91 },
    { set: "tatoeba", language: "de", least: 0.9 },
    { set: "tatoeba", language: "es", least: 0.81 },
  ])("reach a P@1 of $least on $set from $language", ({ set, language, least }) => {
    const stem = `retrieval/${set}/${language}-en`;
    const { p1 } = evaluate(["retrieval", `${stem}.${language}`, `${stem}.en`], language);
    expect(p1).toBeGreaterThanOrEqual(least);
  });

  it("give the same search output on one thread and on two", () => {
    const files = ["retrieval/ted/de-en.de", "retrieval/ted/de-en.en"];
    const args = ["search", ...files, "--from", "de", "--to", "en", "--format", "jsonl"];
    const [one, two] = ["1", "2"].map((threads) =>
      clsts([...args, "--threads", threads], { cwd: data })
        .stdout.trimEnd()
        .split("\n"),
    );
    expect(one).toHaveLength(5000);
    expect(two).toEqual(one);
  });
});
