import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  catalogue,
  countLanguages,
  Detector,
  loadSketchedTally,
  loadTally,
  Tally,
} from "@clsts/text/internal";
import { describe, expect, it } from "vitest";
import { data } from "./evaluate.js";

const TWINS: Record<string, string> = { ms: "id", sr: "hr" };
/** Seven have a relative that stays: nb, cs, ru, es, fi, lv and ur. */
const TAKEN_AWAY = ["da", "sk", "uk", "ca", "et", "lt", "fa", "tr", "hu", "sq"];

function tatoeba(tag: string): string[] {
  const name = tag === "en" ? "de-en.en" : `${tag}-en.${tag}`;
  return readFileSync(join(data, "retrieval/tatoeba", name), "utf8")
    .trimEnd()
    .split("\n");
}

/** What each line of one file is read as, or of a file for each line. */
function read(tally: Tally, lines: string[], as: "file" | "lines"): (string | null)[] {
  const detector = new Detector(tally, {
    prior: as === "file" ? countLanguages(tally, lines) : {},
  });
  return lines.map((line) => detector.identify(line).language);
}

const isRight = (found: string | null, tag: string) =>
  found !== null && (TWINS[found] ?? found) === (TWINS[tag] ?? tag);
const percent = (flags: boolean[]) => (100 * flags.filter(Boolean).length) / flags.length;
const mean = (figures: number[]) => figures.reduce((sum, each) => sum + each) / figures.length;
const list = (figures: [string, number][]) =>
  figures.map(([tag, figure]) => `${tag} ${figure.toFixed(1)}`).join(", ");

describe.skipIf(!existsSync(data))("detection on Tatoeba", () => {
  it("gives 93% of the lines of all languages, shuffled, their own", async () => {
    const all = catalogue.flatMap(({ tag }) => tatoeba(tag).map((text) => ({ tag, text })));
    const shuffled = all
      .map((line, at) => ({
        ...line,
        place: createHash("md5").update(`${at}`).digest().readInt32LE(),
      }))
      .sort((a, b) => a.place - b.place);
    const texts = shuffled.map(({ text }) => text);
    const found = read(await loadTally(), texts, "file");
    const right = shuffled.map(({ tag }, at) => isRight(found[at], tag));
    const each = catalogue.map(({ tag }): [string, number] => {
      return [tag, percent(right.filter((_, at) => shuffled[at].tag === tag))];
    });
    const unread = percent(found.map((language) => language === null));
    console.log(`Right: ${percent(right).toFixed(2)}%. No pack: ${unread.toFixed(2)}%.`);
    console.log(`Under 95%: ${list(each.filter(([, figure]) => figure < 95))}`);
    expect(percent(right)).toBeGreaterThanOrEqual(93);
  });

  it("gives 99% of the lines the same language by sketches as by all the profiles", async () => {
    const whole = new Detector(await loadTally());
    const same: boolean[] = [];
    for (const text of catalogue.flatMap(({ tag }) => tatoeba(tag).slice(0, 20))) {
      const light = new Detector(await loadSketchedTally(text));
      same.push(light.identify(text).language === whole.identify(text).language);
    }
    console.log(`The same: ${percent(same).toFixed(1)}% of ${same.length}.`);
    expect(percent(same)).toBeGreaterThanOrEqual(99);
  });

  it("reads a file of one language in that language", async () => {
    const tally = await loadTally();
    const each = catalogue.map(({ tag }): [string, number] => {
      return [tag, percent(read(tally, tatoeba(tag), "file").map((found) => isRight(found, tag)))];
    });
    const figures = each.map(([, figure]) => figure);
    console.log(`Right: ${mean(figures).toFixed(2)}%.`);
    console.log(`Under 99.7%: ${list(each.filter(([, figure]) => figure < 99.7))}`);
    expect(mean(figures)).toBeGreaterThanOrEqual(99.7);
  });

  it.each(["file", "lines"] as const)(
    "gives no language to 80%% of the sentences of one that is taken away, read as %s",
    async (as) => {
      const { languages } = await loadTally();
      function refused(tag: string): [string, number] {
        const tally = new Tally(languages.filter((language) => language.tag !== tag));
        const lines = tatoeba(tag).filter(
          (line) => (line.match(/\S*\p{L}\S*/gu) ?? []).length >= 5,
        );
        return [tag, percent(read(tally, lines, as).map((found) => found === null))];
      }
      const each = TAKEN_AWAY.map(refused);
      const figure = mean(each.map(([, share]) => share));
      console.log(`Refused as ${as}: ${figure.toFixed(1)}%. ${list(each)}`);
      expect(figure).toBeGreaterThanOrEqual(80);
    },
  );
});
