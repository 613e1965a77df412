import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { mine, translationMemory } from "../src/index.js";
import { clsts } from "./command.js";

const cwd = new URL("fixtures/corpus/", import.meta.url);
const segments = (tmx: string) => [...tmx.matchAll(/<seg>(.*?)<\/seg>/g)].map(([, text]) => text);

test("align's memory has no digits, repeats or copies, and its lines stay complete", () => {
  const run = (...flags: string[]) => clsts(["align", "en.html", "de.html", ...flags], { cwd });
  const { stdout, stderr } = run("--format", "tmx");
  expect(segments(stdout)).toEqual([
    ...["Seed list", "Saatgutliste"],
    ...["Sow the beans after the last frost.", "Säe die Bohnen nach dem letzten Frost."],
    ...["Price", "Preis"],
  ]);
  expect(stderr).toContain("Left out 4 pairs: 2 with no words, 1 untranslated, 1 repeated.");
  expect(segments(run("--format", "tmx", "--keep-all").stdout)).toHaveLength(14);
  expect(run("--format", "jsonl").stdout.trim().split("\n")).toHaveLength(7);
});

test("mine finds the one pair among junk, as a command and as a function", async () => {
  const files = ["mine.en.txt", "mine.de.txt"];
  const { stdout, stderr } = clsts(["mine", ...files, "--format", "tmx"], { cwd });
  expect(segments(stdout)).toEqual(["Size of the seed packet", "Größe der Samentüte"]);
  expect(stderr).toMatch(/Left out \d pairs?: \d with no words/);

  const [english, german] = files.map((name) =>
    readFileSync(new URL(name, cwd), "utf8").trim().split("\n"),
  );
  const onLeftOut = vi.fn();
  const options = { from: "en", to: "de" };
  expect(await mine(english, german, { ...options, onLeftOut })).toMatchObject([
    { source: 0, target: 0 },
  ]);
  const all = await mine(english, german, { ...options, keepAll: true });
  expect(onLeftOut).toHaveBeenCalledWith({
    wordless: all.length - 1,
    untranslated: 0,
    repeated: 0,
  });
});

test("a memory keeps short words of any script, and no copy with one word translated", () => {
  const kept = [
    ["Yes", "是"],
    ["Yes", "हाँ"],
    ["Run apt-get update", "apt-get update ausführen"],
  ];
  const rest = "4.2 for more on how the packages of this system are signed";
  const pairs = [
    ...kept,
    [`Section ${rest}`, `Abschnitt ${rest}`],
    ["3 m", "3 m"],
    ["Only here", ""],
  ].map(([sourceText, targetText]) => ({ sourceText, targetText }));
  const { tmx, leftOut } = translationMemory(pairs, { from: "en", to: "de" });
  expect(segments(tmx)).toEqual(kept.flat());
  expect(leftOut).toEqual({ wordless: 1, untranslated: 1, repeated: 0 });
  expect(
    segments(translationMemory(pairs, { from: "en", to: "de", keepAll: true }).tmx),
  ).toHaveLength(10);
});
