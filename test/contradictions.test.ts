import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encoderOf } from "@clsts/languages/node";
import * as core from "@clsts/search";
import { describe, expect, it } from "vitest";
import { alignHtml, createIndex, dedupe, mine, openIndex, score, search } from "../src/index.js";
import { temporaryFolder } from "./folder.js";
import { runInProcess } from "./in-process.js";

const languages = { from: "de", to: "en" };
const [VALID, INVALID] = ["Die Karte ist gültig", "Die Karte ist nicht gültig"];
const CARDS = ["The card is valid", "The card is not valid", "It is raining"];
const LONG =
  "The committee said on Monday that the new railway bridge over the river will be opened to heavy freight trains before the end of next summer, according to several local newspapers";

describe("score", () => {
  it("gives a contradiction far less than the translation, unless the scorer is weighted", async () => {
    async function gap(scorer?: string) {
      const of = async (text) => (await score(INVALID, text, { ...languages, scorer })).score;
      return (await of(CARDS[1])) - (await of(CARDS[0]));
    }
    expect(await gap()).toBeGreaterThan(0.25);
    expect(await gap("weighted")).toBeLessThan(0.1);
  });

  it.each([undefined, "weighted", "wmd"])("names the word with the scorer %s", async (scorer) => {
    const { differences } = await score(INVALID, CARDS[0], { ...languages, scorer, explain: true });
    expect(differences).toEqual([
      { kind: "negation", source: { text: "nicht", start: 14, end: 19 } },
    ]);
  });

  it.each([
    ["jsonl", '"differences":[{"kind":"negation","source":{"text":"nicht","start":16,"end":21}}]'],
    ["tsv", "\tnegation:nicht="],
    ["text", "difference  de     en\nnegation    nicht  -\n"],
  ])("writes the differences as %s, with offsets in code points", async (format, expected) => {
    const out = join(temporaryFolder({}), "out");
    const flags = ["--from", "de", "--to", "en", "--explain", "--format", format, "--out", out];
    await runInProcess(["score", `😀 ${INVALID}`, CARDS[0], ...flags]);
    expect(readFileSync(out, "utf8")).toContain(expected);
  });
});

it.each([
  ["ur", "ویدال نے سیویلا کے لیے دو سال کھیلا", "Vidal played for Sevilla for two years"],
  [
    "ka",
    "დამქირავებელი ვალდებულია აანაზღაუროს მიყენებული ზიანი",
    "The tenant must pay for the damage",
  ],
  [
    "vi",
    "Bác sĩ kê đơn thuốc giảm đau và cho bệnh nhân xuất viện",
    "The doctor prescribed painkillers and discharged the patient",
  ],
])("takes no words that the %s pack links badly for an omission", async (from, source, target) => {
  const { differences } = await score(source, target, { from, to: "en", explain: true });
  expect(differences).toEqual([]);
});

describe("search", () => {
  it("puts a translation before its contradiction, with the scores that score gives", async () => {
    const found = await search([VALID, INVALID], CARDS, languages);
    expect(found.map(([best]) => best.index)).toEqual([0, 1]);
    for (const hit of found[1]) {
      expect(hit.score).toBe((await score(INVALID, hit.text, languages)).score);
    }
    const saved = await openIndex(await (await createIndex(CARDS, { from: "en" })).save());
    expect(await saved.search([VALID, INVALID], { from: "de" })).toEqual(found);
  });

  it("sees a contradiction in an index whose pack it is not given", async () => {
    const [from, to] = await Promise.all([encoderOf("de"), encoderOf("en")]);
    const index = await core.createIndex(CARDS, { encoder: to });
    const [withPack] = (await index.search([VALID], { from, to, top: 2 })).matches;
    const [without] = (await index.search([VALID], { from, top: 2 })).matches;
    expect(without.map((hit) => hit.index)).toEqual([0, 1]);
    expect(without[1].score).toBeLessThan(without[0].score - 0.25);
    expect(without[1].score).toBeCloseTo(withPack[1].score, 1);
  });

  it.each([
    "The card is not valid.",
    "The card is not valid abroad, because our partner banks there have ended their contracts with us. Please take enough cash with you when you travel, or ask at a branch for a travel card.",
  ])("takes no answer for a contradiction of its question: %s", async (answer) => {
    const corpus = ["The ticket is cheap.", answer];
    const [best] = await search("Ist die Karte gültig?", corpus, languages);
    const [plain] = await search("Ist die Karte gültig?", corpus, {
      ...languages,
      scorer: "weighted",
    });
    expect(best.index).toBe(1);
    expect(best.score).toBeGreaterThan(0.8 * plain.score);
  });
});

describe("mine", () => {
  it("pairs no sentence with its contradiction, which weighted does", async () => {
    const others = [CARDS[0], CARDS[2]];
    expect(await mine([INVALID], others, languages)).toEqual([]);
    expect(await mine([INVALID], others, { ...languages, scorer: "weighted" })).toHaveLength(1);
  });

  it("finds the translation beside the contradiction", async () => {
    expect(await mine([VALID, INVALID], CARDS, languages)).toMatchObject([
      { source: 0, target: 0 },
      { source: 1, target: 1 },
    ]);
  });
});

describe("dedupe", () => {
  it("groups each sentence with its translation, and not with its contradiction", async () => {
    expect(await dedupe([...CARDS, VALID, INVALID])).toEqual([
      [0, 3],
      [1, 4],
    ]);
  });

  it("sees one negation in a long sentence, which weighted does not", async () => {
    const texts = [LONG, LONG.replace("will be", "will not be")];
    expect(await dedupe(texts, { from: "en" })).toEqual([]);
    expect(await dedupe(texts, { from: "en", scorer: "weighted" })).toEqual([[0, 1]]);
  });
});

it("marks and lists a difference on the alignment page, where text stays text", async () => {
  const page = await alignHtml(
    ["Der Hund schläft auf dem Sofa.", "Die <b>Karte</b> ist nicht gültig."],
    ["The dog is asleep on the sofa.", "The <b>card</b> is valid."],
    languages,
  );
  expect(page).toMatch(/<mark class="contradiction" title="negation">(<span[^>]*>)?nicht</);
  expect(page.match(/<li>.*?<\/li>/g)).toEqual([
    '<li><mark class="contradiction">negation</mark> <bdi>nicht</bdi></li>',
  ]);
  expect(page).not.toContain("<b>");
});
