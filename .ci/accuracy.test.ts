import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { data, evaluate } from "./evaluate.js";

const TATOEBA_IN_MEAN = ["de", "es", "it", "fi", "hr", "ro", "ru"];
const TATOEBA_OTHERS = ["fr", "pt", "nl", "pl"];

/** The P@1 of plain dictionary-mapped vectors with weighted greedy alignment and margins. */
const DOMAIN_FLOORS = {
  ted: { de: 0.92, fi: 0.859, ro: 0.897 },
  jrc: { de: 0.96, fi: 0.83, ro: 0.945 },
  emea: { de: 0.83, fi: 0.764, ro: 0.843 },
  bible: { de: 0.914, fi: 0.849, ro: 0.792, ru: 0.813 },
};

/** Sets with one file for each language. The others have two for each pair. */
const MULTIWAY_SETS = ["bible", "ntrex"];

function precision(set: string, from: string, to = "en"): number {
  const files = [from, to].map((language) =>
    MULTIWAY_SETS.includes(set) ? `${language}.txt` : `${from}-${to}.${language}`,
  );
  return evaluate(["retrieval", ...files.map((file) => `retrieval/${set}/${file}`)], from, to).p1;
}

function pearson(stem: string, from: string, ...flags: string[]): number {
  return evaluate(["sts", `${stem}.${from}-en.tsv`, ...flags, "--samples", "0"], from).pearson;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

describe.skipIf(!existsSync(data))("the shipped packs", () => {
  it.each([
    { set: "2016-news", least: 0.91 },
    { set: "2017-track4a", least: 0.78 },
  ])("reach a Pearson of $least on $set", ({ set, least }) => {
    expect(pearson(`sts/${set}`, "es")).toBeGreaterThanOrEqual(least);
  });

  // The default scorer falls just short of this. baselines.json holds its figure.
  it("reach a Pearson of 0.86 on 2016-multisource with weighted", () => {
    const figure = pearson("sts/2016-multisource", "es", "--scorer", "weighted");
    expect(figure).toBeGreaterThanOrEqual(0.86);
  });

  it("reach a Pearson of 0.855 on 2016-news with optimal", () => {
    expect(pearson("sts/2016-news", "es", "--scorer", "optimal")).toBeGreaterThanOrEqual(0.855);
  });

  it("reach a mean Pearson of 0.81 on stsb-dev from es, de and ru", () => {
    const figures = ["es", "de", "ru"].map((from) => pearson("tuning/stsb-dev", from));
    expect(mean(figures)).toBeGreaterThanOrEqual(0.81);
  });

  it.each([...TATOEBA_IN_MEAN, ...TATOEBA_OTHERS])(
    "reach a P@1 of 0.85 on tatoeba from %s",
    (from) => {
      expect(precision("tatoeba", from)).toBeGreaterThanOrEqual(0.85);
    },
  );

  it("reach a P@1 of 0.9 on tatoeba from de", () => {
    expect(precision("tatoeba", "de")).toBeGreaterThanOrEqual(0.9);
  });

  it("reach a mean P@1 of 0.9 on tatoeba", () => {
    const figures = TATOEBA_IN_MEAN.map((from) => precision("tatoeba", from));
    expect(mean(figures)).toBeGreaterThanOrEqual(0.9);
  });

  it.each(
    Object.entries(DOMAIN_FLOORS).flatMap(([set, floors]) =>
      Object.entries(floors).map(([from, least]) => ({ set, from, least })),
    ),
  )("reach a P@1 of $least on $set from $from", ({ set, from, least }) => {
    expect(precision(set, from)).toBeGreaterThanOrEqual(least);
  });

  it.each([
    ["de", "fi"],
    ["ru", "hr"],
    ["es", "pl"],
  ])("reach a P@1 of 0.95 on ntrex from %s into %s", (from, to) => {
    expect(precision("ntrex", from, to)).toBeGreaterThanOrEqual(0.95);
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
