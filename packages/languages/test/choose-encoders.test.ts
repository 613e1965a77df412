import { fileURLToPath } from "node:url";
import { packUrl } from "@clsts/lang-de";
import { describe, expect, it } from "vitest";
import { chooseEncoder, choosePairEncoder } from "../src/index.js";
import { openPack } from "../src/node/index.js";
import { foreign, native, xhosa } from "./sentences.js";

const [german] = native.de;

async function choose(texts: string[], from?: string) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const encoder = await chooseEncoder({ texts, name: "It" }, { from, onWarning });
  const encoded = await encoder.encode(texts);
  return { language: encoder.language, each: encoded.map((text) => text.language), warnings };
}

describe("a language that is left out", () => {
  it.each([
    ...Object.entries(native).flatMap(([tag, texts]) => texts.map((text) => [tag, text])),
    ["es", "PERRO"],
    ["de", "Hund"],
    ["fr", "chien"],
    ["pt", "cachorro"],
    ["pl", "książka"],
    ["ru", "собака"],
    ["fi", "koira"],
    ["ro", "câine"],
    ["en", "1234"],
    ["en", ""],
  ])("is %s for %j", async (language, text) => {
    expect(await choose([text])).toEqual({ language, each: [language], warnings: [] });
  });

  it("is that of most texts for the side, and its own for each text", async () => {
    const texts = [...Array(300).fill(native.en[0]), ...Array(1700).fill(german)];
    const { language, each } = await choose(texts);
    expect([language, each[0], each.at(-1)]).toEqual(["de", "en", "de"]);
  });

  it("is the side's for a text that could be in several", async () => {
    const texts = [...Array(20).fill(german), "Kind", "Gift", "42", "Hotel Central", native.fr[0]];
    expect((await choose(texts)).each.slice(20)).toEqual(["de", "de", "de", "de", "fr"]);
  });

  it.each([xhosa, "Մենք նոր մեքենա գնեցինք"])("is none for %j, with one warning", async (text) => {
    const { each, warnings } = await choose([german, text, native.de[1], text]);
    expect(each).toEqual(["de", null, "de", null]);
    expect(warnings).toEqual([expect.stringContaining("a language that has no pack")]);
  });

  it("is refused if no pack fits any text", async () => {
    await expect(choose([xhosa])).rejects.toMatchObject({ code: "CLSTS_UNSUPPORTED_LANGUAGE" });
  });

  it.each(Object.entries(foreign))("is named if it is %s and has no pack", async (name, text) => {
    await expect(
      chooseEncoder({ name: "It", texts: [text] }, { packs: { de: packUrl } }),
    ).rejects.toThrow(`It seems to be in ${name}`);
  });
});

describe("a language that is given", () => {
  it.each(["de", "DE", "de-AT", "de_ch", "ger", "de_DE.UTF-8"])("may be spelt %s", async (tag) => {
    expect(await choose([german], tag)).toMatchObject({ language: "de", warnings: [] });
  });

  it.each([
    ["German (de)", german],
    ["Portuguese (pt)", native.pt[0]],
    ["Catalan (ca)", foreign.Catalan],
  ])("is used, with a warning, for a text in %s", async (name, text) => {
    const warnings = [`It seems to be in ${name}, but is read as Spanish (es).`];
    expect(await choose([text], "es")).toEqual({ language: "es", each: ["es"], warnings });
  });

  it.each(Object.keys(native))(
    "is doubted for all but its own texts when it is %s",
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

  it.each(["sw-KE", "spanish", "", "__proto__"])("is refused when it is %j", async (tag) => {
    await expect(choose([german], tag)).rejects.toMatchObject({ code: "CLSTS_UNKNOWN_LANGUAGE" });
  });
});

it("follows a stream of pairs into another language", async () => {
  const sideOf = (text: string) => ({ name: "It", texts: Array(200).fill(text) });
  const encoder = await choosePairEncoder(sideOf(german), sideOf(native.en[0]));
  const later = [...Array(50).fill(native.fr[0]), "pain"];
  const [sources] = await encoder.encode(later, Array(later.length).fill("window"));
  expect(sources.at(-1)?.language).toBe("fr");
});

describe("openPack", () => {
  it("opens the same pack by its tag and by its path", async () => {
    const [byTag, byPath] = await Promise.all(["de-AT", fileURLToPath(packUrl)].map(openPack));
    expect(byPath.checksum).toBe(byTag.checksum);
  });
});
