import { readPack } from "@clsts/vectors/node";
import { expect, it, vi } from "vitest";
import { foreign, native } from "./sentences.js";

/** The packs that a new process would load with the same text on both sides. */
async function packsLoaded(text: string, given?: string): Promise<string[]> {
  vi.resetModules();
  const { chooseEncodersWith } = await import("../src/choose-encoders.js");
  const languages: string[] = [];
  const load = async (url: URL) => {
    const pack = await readPack(url);
    languages.push(pack.language);
    return pack;
  };
  const side = { name: "It", texts: [text] };
  await chooseEncodersWith(load, [side, side], { from: given, to: given, onWarning: vi.fn() });
  return languages;
}

it.each(Object.entries(native))(
  "loads only the %s pack for its sentence",
  async (tag, [, text]) => {
    expect(await packsLoaded(text)).toEqual([tag]);
    expect(await packsLoaded(text, tag)).toEqual([tag]);
  },
);

it.each(["radio", "casa", "a"])("loads at most three packs for %j", async (word) => {
  expect((await packsLoaded(word)).length).toBeLessThanOrEqual(3);
});

it("loads one more pack to warn of a wrong language", async () => {
  expect(await packsLoaded(native.pt[1], "es")).toEqual(["es", "pt"]);
  expect(await packsLoaded(foreign.Ukrainian, "es")).toEqual(["es", "ru"]);
});
