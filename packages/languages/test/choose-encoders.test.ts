import { fileURLToPath } from "node:url";
import { packUrl } from "@clsts/lang-de";
import { describe, expect, it } from "vitest";
import { chooseEncoders } from "../src/index.js";
import { openPack } from "../src/node/index.js";

const french = "Nous avons acheté une nouvelle voiture pour aller chez nos amis";
const german = "Wir haben ein neues Auto gekauft";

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
    ["es", "El perro duerme en el sofá"],
    ["es", "PERRO"],
    ["de", "Hund"],
    ["de", german],
    ["en", "dog"],
    ["en", "The dog is asleep on the couch"],
    ["en", "qxzqj 1234"],
  ])("is %s for %j", async (language, text) => {
    expect(await choose([text])).toEqual({ language, warnings: [] });
  });

  it("is that of most texts, not of the first ones", async () => {
    const texts = [...Array(100).fill("All rights are reserved"), ...Array(900).fill(german)];
    expect((await choose(texts)).language).toBe("de");
  });

  it.each([
    ["French", french],
    ["Russian", "Мы купили новую машину, чтобы поехать к друзьям"],
    ["Japanese", "私たちは友達の家に行くために新しい車を買いました"],
  ])("is refused by name when it is %s", async (name, text) => {
    await expect(choose([text])).rejects.toThrow(`It seems to be in ${name}`);
  });
});

describe("a language that is given", () => {
  it.each(["de", "DE", "de-AT", "de_ch"])("may be spelt %s", async (tag) => {
    expect(await choose([german], tag)).toEqual({ language: "de", warnings: [] });
  });

  it.each([
    ["German (de)", german],
    ["French (fr)", french],
  ])("is used, with a warning, for a text in %s", async (name, text) => {
    const warnings = [`It seems to be in ${name}, but is read as Spanish (es).`];
    expect(await choose([text], "es")).toEqual({ language: "es", warnings });
  });

  it("is doubted for a long text of unknown words in no language that can be named", async () => {
    const { warnings } = await choose(["ᚠᚢᚦ ᚨᚱᚲ ".repeat(10)], "es");
    expect(warnings).toEqual([
      "It is read as Spanish (es), but most of its words are not in that pack.",
    ]);
  });

  it("is not doubted for a name", async () => {
    expect((await choose(["New York Times"], "es")).warnings).toEqual([]);
  });

  it.each(["pt-BR", "spanish", "", "__proto__"])("is refused when it is %j", async (tag) => {
    await expect(choose([german], tag)).rejects.toMatchObject({ code: "CLSTS_UNKNOWN_LANGUAGE" });
  });
});

describe("openPack", () => {
  it("opens the same pack by its tag and by its path", async () => {
    const [byTag, byPath] = await Promise.all(["de-AT", fileURLToPath(packUrl)].map(openPack));
    expect(byPath.checksum).toBe(byTag.checksum);
  });
});
