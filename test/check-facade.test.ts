import { describe, expect, it } from "vitest";
import { check } from "../src/index.js";

describe("check", () => {
  it("judges meaning with the shipped packs", async () => {
    const entry = { source: "The file could not be saved.", target: "Der Hund schläft im Garten." };
    const findings = await check([entry], { from: "en", to: "de" });
    expect(findings).toMatchObject([{ entry, problem: "mistranslated" }]);
  });

  it("keeps the figure of a given scorer apart from the score that a finding rests on", async () => {
    const entry = { source: "The file could not be saved.", target: "Der Hund schläft im Garten." };
    const scorer = { name: "constant", score: () => 7 };
    const [plain] = await check([entry], { from: "en", to: "de" });
    expect(await check([entry], { from: "en", to: "de", scorer })).toEqual([
      { ...plain, secondOpinion: { scorer: "constant", score: 7 } },
    ]);
  });

  it("refuses what is not a list of entries", async () => {
    for (const entries of [
      "Open",
      [null],
      [{ text: "Open" }],
      [{ source: "Open", target: null }],
    ]) {
      await expect(check(entries as never)).rejects.toMatchObject({ code: "CLSTS_INVALID_TEXT" });
    }
  });

  it("runs the other checks on a language that has no pack, and says so", async () => {
    const warnings: string[] = [];
    const options = { from: "en", to: "sw", onWarning: (text: string) => warnings.push(text) };
    const findings = await check([{ source: "Open %s", target: "Öppna" }], options);
    expect(findings).toMatchObject([{ problem: "placeholders" }]);
    expect(warnings).toEqual([expect.stringContaining("no pack for sw")]);
  });
});
