import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { axisPack } from "../../../test/samples.js";
import { choosePairEncoder, detectLanguages, encoderOf, shippedLanguages } from "../src/index.js";
import { shippedPackUrl } from "../src/shipped.js";
import { foreign, native, xhosa } from "./sentences.js";

const [english, spanish] = await Promise.all(["en", "es"].map(shippedPackUrl));

/** The packs that are loaded to read a pair. */
async function packsLoaded(source: string, target: string, given?: string): Promise<string[]> {
  const loaded: string[] = [];
  const load = (tag: string) => () => {
    loaded.push(tag);
    return shippedPackUrl(tag);
  };
  const packs = Object.fromEntries(shippedLanguages.map((tag) => [tag, load(tag)]));
  const encoder = await choosePairEncoder(
    { name: "It", texts: [source] },
    { name: "It", texts: [target] },
    { from: given, to: given, packs, onWarning: vi.fn() },
  );
  await encoder.encode([source], [target]);
  return loaded;
}

describe("loading", () => {
  it.each(Object.entries(native))("takes only the %s pack for its text", async (tag, [, text]) => {
    expect(await packsLoaded(text, text)).toEqual([tag]);
    expect(await packsLoaded(text, text, tag)).toEqual([tag]);
  });

  it.each(["radio", "casa", "a"])("takes at most four packs for %j", async (word) => {
    expect((await packsLoaded(word, word)).length).toBeLessThanOrEqual(4);
  });

  it("takes no pack to warn of a wrong language", async () => {
    expect(await packsLoaded(native.pt[1], foreign.Ukrainian, "es")).toEqual(["es"]);
  });

  it("is tried again after a failure", async () => {
    const packs = { es: vi.fn().mockRejectedValueOnce(new Error("down")).mockReturnValue(spanish) };
    await expect(encoderOf("es", { packs })).rejects.toThrow("down");
    expect((await encoderOf("es", { packs })).language).toBe("es");
  });
});

describe("packs", () => {
  const bytes = readFileSync(spanish);

  it.each([
    ["bytes", bytes],
    ["a URL", spanish],
    ["the text of a URL", spanish.href],
    ["a function", async () => bytes],
  ])("takes %s, and shares one encoder between calls", async (_, source) => {
    const encoder = await encoderOf("es-MX", { packs: { spa: source } });
    expect(encoder.checksum).toBe((await encoderOf("es")).checksum);
    expect(await encoderOf("es", { packs: { es: source } })).toBe(encoder);
  });

  it("never reads a language that it lacks as a neighbour", async () => {
    const texts = [native.es[0], native.pt[0], foreign.Catalan, foreign.Chinese, "Mika Häkkinen"];
    const languages = await detectLanguages(texts, { packs: { es: spanish, en: english } });
    expect(languages).toEqual(["es", null, null, null, expect.any(String)]);
  });

  it("detects the language of a pack of one's own", async () => {
    const words = xhosa.toLowerCase().split(" ");
    const pack = axisPack("xh", words);
    const packs = { xh: pack, es: spanish };
    expect(await detectLanguages([xhosa, native.es[0]], { packs })).toEqual(["xh", "es"]);
  });

  it("refuses a tag that it lacks", async () => {
    await expect(encoderOf("de", { packs: { es: spanish } })).rejects.toThrow(
      "There is no pack for German (de). Choose from es, or",
    );
  });

  it.each([[{}], [null], [[spanish]], [{ es: 3 }], [{ es: Promise.resolve() }], [{ es: english }]])(
    "is refused when it is %o",
    async (packs) => {
      await expect(encoderOf("es", { packs })).rejects.toMatchObject({
        code: "CLSTS_INVALID_OPTION",
      });
    },
  );
});
