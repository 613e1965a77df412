import { fileURLToPath } from "node:url";
import { packUrl } from "@clsts/lang-de";
import { describe, expect, it } from "vitest";
import { chooseEncoders, shippedLanguages } from "../src/index.js";
import { openPack } from "../src/node/index.js";
import { foreign, native, xhosa } from "./sentences.js";

const [german] = native.de;

async function choose(texts: string[], from?: string) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const [encoder] = await chooseEncoders(
    { texts, name: "It" },
    { texts: [], name: "The other" },
    { from, onWarning },
  );
  return { language: encoder.language, warnings };
}

describe("a language that is left out", () => {
  it.each([
    ...shippedLanguages.flatMap((tag) => native[tag].map((text) => [tag, text])),
    ["es", "PERRO"],
    ["es", "sol"],
    ["de", "Hund"],
    ["fr", "chien"],
    ["it", "cane"],
    ["pt", "cachorro"],
    ["nl", "hond"],
    ["pl", "książka"],
    ["hr", "kuća"],
    ["ru", "собака"],
    ["fi", "koira"],
    ["ro", "câine"],
    ["en", "dog"],
  ])("is %s for %j", async (language, text) => {
    expect(await choose([text])).toEqual({ language, warnings: [] });
  });

  it.each(["hotel", "taxi", "cat", "1234", "狗", ""])("is English for %j", async (text) => {
    expect(await choose([text])).toEqual({ language: "en", warnings: [] });
  });

  it("is that of most texts, not of the first ones", async () => {
    const texts = [...Array(100).fill("All rights are reserved"), ...Array(900).fill(german)];
    expect((await choose(texts)).language).toBe("de");
  });

  it.each(Object.entries(foreign))("is refused by name when it is %s", async (name, text) => {
    await expect(choose([text])).rejects.toThrow(`It seems to be in ${name}`);
  });

  it("is doubted when it has no pack and cannot be named", async () => {
    const { warnings } = await choose([xhosa]);
    expect(warnings).toEqual([expect.stringContaining("most of its words are not in that pack")]);
  });
});

describe("a language that is given", () => {
  it.each(["de", "DE", "de-AT", "de_ch"])("may be spelt %s", async (tag) => {
    expect(await choose([german], tag)).toEqual({ language: "de", warnings: [] });
  });

  it.each([
    ["German (de)", german],
    ["Portuguese (pt)", native.pt[0]],
    ["Catalan (ca)", foreign.Catalan],
  ])("is used, with a warning, for a text in %s", async (name, text) => {
    const warnings = [`It seems to be in ${name}, but is read as Spanish (es).`];
    expect(await choose([text], "es")).toEqual({ language: "es", warnings });
  });

  it.each(shippedLanguages)(
    "is doubted for all but its own sentences when it is %s",
    async (tag) => {
      for (const [language, texts] of Object.entries(native)) {
        for (const text of texts) {
          expect((await choose([text], tag)).warnings, text).toHaveLength(language === tag ? 0 : 1);
        }
      }
    },
  );

  it("is doubted for a long text of unknown words in no language that can be named", async () => {
    const { warnings } = await choose(["ᚠᚢᚦ ᚨᚱᚲ ".repeat(10)], "es");
    expect(warnings).toEqual([
      "It is read as Spanish (es), but most of its words are not in that pack.",
    ]);
  });

  it("is not doubted for a name", async () => {
    expect((await choose(["New York Times"], "es")).warnings).toEqual([]);
  });

  it.each(["sv-FI", "spanish", "", "__proto__"])("is refused when it is %j", async (tag) => {
    await expect(choose([german], tag)).rejects.toMatchObject({ code: "CLSTS_UNKNOWN_LANGUAGE" });
  });
});

describe("openPack", () => {
  it("opens the same pack by its tag and by its path", async () => {
    const [byTag, byPath] = await Promise.all(["de-AT", fileURLToPath(packUrl)].map(openPack));
    expect(byPath.checksum).toBe(byTag.checksum);
  });
});
