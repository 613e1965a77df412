import { mo } from "gettext-parser";
import { expect, it } from "vitest";
import { pairSentences, readCatalogue } from "../src/texts/catalogue.js";
import { foldPhrase } from "./fold-phrase.js";

it("reads a catalogue in its own charset, without its header and untranslated messages", () => {
  const bytes = mo.compile({
    charset: "iso-8859-2",
    headers: { "Content-Type": "text/plain; charset=iso-8859-2" },
    translations: {
      "": { OK: { msgid: "OK", msgstr: ["OK"] } },
      ship: {
        boat: { msgctxt: "ship", msgid: "boat", msgid_plural: "boats", msgstr: ["łódź", "łodzie"] },
      },
    },
  });
  expect(bytes.includes(Buffer.from([0xb3, 0xf3, 0x64, 0xbc]))).toBe(true);
  expect(readCatalogue(bytes, "pl.mo")).toEqual([["boat", "łódź"]]);
});

it("names a file that is not a catalogue", () => {
  expect(() => readCatalogue(Buffer.from("plain text"), "pl.mo")).toThrow("pl.mo is not a gettext");
});

it.each([
  ["female^Run, $name! Go.", "¡Corre, $name! Ve.", ["run = corre", "go = ve"]],
  ["<b>O_pen</b> %1$s", "<b>A~brir</b> %1$s", ["open = abrir"]],
  ["Stop. Wait.", "Para y espera.", ["stop wait = para y espera"]],
  ["_Open. Go.", "開く(_O)。ゴー。", ["open = 開く", "go = ゴー"]],
])("pairs the sentences of %s", (english, spanish, expected) => {
  const pairs = pairSentences([english, spanish]);
  expect(pairs.map((pair) => pair.map(foldPhrase).join(" = "))).toEqual(expected);
});
