import { describe, expect, it } from "vitest";
import { check } from "../src/index.js";

describe("check", () => {
  it("judges meaning with the shipped packs", async () => {
    const entry = { source: "The file could not be saved.", target: "Der Hund schläft im Garten." };
    const findings = await check([entry], { from: "en", to: "de" });
    expect(findings).toMatchObject([{ entry, problem: "mistranslated" }]);
  });

  it("runs the other checks on a language that has no pack, and says so", async () => {
    const warnings: string[] = [];
    const options = { from: "en", to: "sv", onWarning: (text: string) => warnings.push(text) };
    const findings = await check([{ source: "Open %s", target: "Öppna" }], options);
    expect(findings).toMatchObject([{ problem: "placeholders" }]);
    expect(warnings).toEqual([expect.stringContaining("no pack for sv")]);
  });
});
