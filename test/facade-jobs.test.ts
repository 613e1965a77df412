import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import * as root from "../src/index.js";
import * as inNode from "../src/node/index.js";
import { checkConformance, weighted } from "../src/scorers/index.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines, randomLines, records, swahili } from "./samples.js";

const { align, alignHtml, learn, plagiarism, plagiarismHtml, plagiarismPan, score, words } = root;

const ENGLISH =
  "The old bridge over the river was closed on Monday because engineers found deep cracks in two of its pillars. The repairs will take at least three years and cost the city forty million euros.";
const GERMAN =
  "Die alte Brücke über den Fluss wurde am Montag geschlossen, weil Ingenieure tiefe Risse in zwei ihrer Pfeiler fanden. Die Reparaturen werden mindestens drei Jahre dauern und die Stadt vierzig Millionen Euro kosten.";
const ESSAY = `My 😀 sister plays the <b>violin</b> badly. ${ENGLISH}`;
const FILES = { "essay.txt": ESSAY, "de.html": `<h1>Heute</h1><p>${GERMAN}</p>`, "de.txt": GERMAN };

describe("plagiarism", () => {
  it("numbers the sources as they were given, and says which it left out", async () => {
    const onWarning = vi.fn();
    const report = await plagiarism(ESSAY, [swahili, { text: GERMAN, id: 7 }], { onWarning });
    expect(report.passages).toMatchObject([
      { suspect: { text: ENGLISH }, source: { index: 1, text: GERMAN } },
    ]);
    expect(report.sources).toMatchObject([{ language: null }, { language: "de", id: 7 }]);
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("Source 1 is left out"));
  });

  it("reads a document in the language that it states", async () => {
    const { sources } = await plagiarism(ESSAY, [{ text: GERMAN, language: "nl" }], { to: "de" });
    expect(sources[0].language).toBe("nl");
  });

  it.each([
    ["html", plagiarismHtml],
    ["pan", plagiarismPan],
  ])("writes the command line's %s from files", async (format, write) => {
    const cwd = temporaryFolder(FILES);
    const paths = ["essay.txt", "de.html"].map((name) => join(cwd, name));
    const [suspect, source] = await Promise.all(paths.map((path) => inNode.readDocument(path)));
    const report = await plagiarism(suspect, [source]);
    expect(report.passages).toHaveLength(1);
    expect(write(report)).toBe(clsts(["plagiarism", ...paths, "--format", format]).stdout);
  });

  it("finds the same on threads", async () => {
    // Threads start from the built files.
    const program = `import { plagiarism } from "clsts";
      const report = await plagiarism(process.argv[1], [process.argv[2]], { threads: 2 });
      console.log(JSON.stringify(report));`;
    const printed = execFileSync(process.execPath, [
      "--input-type=module",
      "-e",
      program,
      ESSAY,
      GERMAN,
    ]);
    expect(JSON.parse(String(printed))).toEqual(await plagiarism(ESSAY, [GERMAN]));
  });

  it("keeps a scorer's figure apart from those that a passage rests on", async () => {
    const [plain] = (await plagiarism(ESSAY, [GERMAN])).passages;
    const report = await plagiarism(ESSAY, [GERMAN], { scorer: { name: "no", score: () => 0 } });
    const secondOpinion = { scorer: "no", score: 0 };
    const pairs = plain.pairs.map((pair) => ({ ...pair, secondOpinion }));
    expect(report.passages).toEqual([{ ...plain, secondOpinion, pairs }]);
    expect(plagiarismHtml(report)).toContain("second opinion of <bdi>no</bdi> 0.00");
  });

  it.each([
    [[], "CLSTS_MISSING_DATA"],
    [[swahili], "CLSTS_MISSING_DATA"],
    [GERMAN, "CLSTS_INVALID_TEXT"],
    [[null], "CLSTS_INVALID_TEXT"],
    [[{ content: GERMAN }], "CLSTS_INVALID_TEXT"],
  ])("refuses the sources %j", async (sources, code) => {
    await expect(plagiarism(ESSAY, sources)).rejects.toMatchObject({ code });
  });
});

describe("words", () => {
  const pair = ["The black cat , too", "El gato negro , también"] as const;

  it.each([false, true])("gives the command line's links, tokenized: %s", async (tokenized) => {
    const cwd = temporaryFolder({ "a.txt": lines([pair.join(" ||| ")]) });
    const flags = tokenized ? ["--tokenized"] : [];
    const [printed] = records(["words", "--pairs", "a.txt", ...flags], { cwd });
    const { links, languages } = await words(...pair, { tokenized });
    const placed = ({ index, text, start, end }) => ({
      index,
      text,
      offset: start,
      length: end - start,
    });
    expect(
      links.map((link) => ({ ...link, source: placed(link.source), target: placed(link.target) })),
    ).toEqual(printed.links);
    expect(links[1]).toMatchObject({ source: { text: "black" }, target: { text: "negro" } });
    expect(languages).toEqual(["en", "es"]);
  });
});

describe("alignHtml", () => {
  it("writes the command line's page, whose policy allows its script", async () => {
    const page = await alignHtml(GERMAN, ESSAY, { names: ["de.txt", "essay.txt"] });
    const cwd = temporaryFolder(FILES);
    expect(page).toBe(clsts("align de.txt essay.txt --format html".split(" "), { cwd }).stdout);
    const [, script] = /<script>(.*)<\/script>/s.exec(page);
    expect(page).toContain(`'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  });
});

describe("learn", () => {
  const targets = randomLines("en", 300).trimEnd().split("\n");
  const disguise = (text: string) => text.replace(/\p{L}+/gu, (word) => `zu${word}qa`);
  const pairs = targets.map((target) => ({ source: disguise(target), target }));

  it("makes the command line's pack, which scores at once", async () => {
    const cwd = temporaryFolder({ xh: lines(targets.map(disguise)), en: lines(targets) });
    const [printed] = records("learn xh --parallel xh en --out xh.pack".split(" "), { cwd });
    const { pack, bytes, ...figures } = await learn(pairs, { language: "xh" });
    expect(readFileSync(join(cwd, "xh.pack")).equals(bytes)).toBe(true);
    expect(printed).toMatchObject(figures);
    const against = async (text: string) =>
      (await score(pairs[0].source, text, { from: pack })).score;
    expect(await against(targets[0])).toBeGreaterThan(await against(targets[1]));
  });

  it.each([
    [pairs.map(({ source, target }) => ({ source: target, target: source })), {}, /as the targets/],
    [[["a", "b"]], {}, /source, target/],
    [pairs, { language: undefined }, /tag of the new language/],
    [pairs, { heldOut: -1 }, /heldOut/],
    [pairs, { texts: "one text" }, /texts/],
    [pairs, { teacher: 3 }, /teacher/],
  ])("refuses wrong input %#", async (given, options, message) => {
    await expect(learn(given, { language: "xh", ...options })).rejects.toThrow(message);
  });
});

it.each([
  ["score", (scorer) => score(GERMAN, ENGLISH, { scorer })],
  ["search", (scorer) => root.search(GERMAN, [ENGLISH], { scorer })],
  ["mine", (scorer) => root.mine([GERMAN], [ENGLISH], { scorer, minimumConfidence: 0 })],
  ["words", (scorer) => words(GERMAN, ENGLISH, { scorer })],
  ["align", (scorer) => align(GERMAN, ENGLISH.replace(". The", ", and the"), { scorer })],
  [
    "plagiarism",
    (scorer) =>
      plagiarism(GERMAN, [ENGLISH.replace(". The", ", and the")], { scorer, minimumEvidence: 1 }),
  ],
  [
    "check",
    (scorer) =>
      root.check([{ source: GERMAN, target: "My sister plays the violin badly." }], { scorer }),
  ],
])("%s shows a scorer each text's string and language", async (_, call) => {
  const spy = vi.fn(() => 0);
  await call({ name: "spy", score: spy });
  expect(spy.mock.calls[0].map(({ language }) => language)).toEqual(["de", "en"]);
  expect(spy.mock.calls[0][0].text).toBe(GERMAN);
  for (const { text, tokens } of spy.mock.calls.flat()) {
    for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
  }
});

it.each([
  ["alignHtml", "a", "b"],
  ["createIndex", []],
  ["dedupe", []],
  ["embed", []],
  ["learn", []],
  ["loadPack", new Uint8Array()],
  ["plagiarism", "a", ["b"]],
  ["readDocument", "a.txt"],
  ["words", "a", "b"],
])("%s refuses an option that it does not have", async (name, ...texts) => {
  const { [name]: call } = inNode;
  await expect(call(...texts, { treshold: 1 })).rejects.toThrow('no option "treshold"');
});

it("clsts/scorers is enough to build on the default scorer, and to test the result", () => {
  const halved = {
    name: "halved",
    score: (a, b) => weighted.score(a, b) && weighted.score(a, b) / 2,
  };
  expect(checkConformance(halved)).toEqual([]);
});
