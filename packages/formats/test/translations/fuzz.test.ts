import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fuzz } from "../../../../test/fuzz.js";
import {
  readLocale,
  readTranslations,
  streamTranslations,
  type TranslationUnit,
} from "../../src/index.js";
import { refusal, sourceOf } from "../sources.js";

const XML = {
  tmx: `<?xml version="1.0"?>\r\n<!DOCTYPE tmx [<!ENTITY a "<b>">]>\r\n<tmx version="1.4"><header srclang="en"/><body>\r
 <tu tuid="1"><tuv xml:lang="en"><seg>Door 🚪 &amp; <bpt i="1">&lt;b></bpt>key<ept i="1"/></seg></tuv>\r
  <tuv xml:lang="de"><seg><![CDATA[<Tür>]]> &#233;</seg></tuv></tu><!-- <tu> -->\r
 <tu tuid="2"><tuv xml:lang="en"><seg>Oil</seg></tuv><tuv xml:lang="de"><seg>Öl</seg></tuv></tu>\r\n</body></tmx>`,
  xliff: `<xliff version="1.2"><file source-language="en" target-language="de"><body><group>
 <trans-unit id="1"><source>A. B.</source><seg-source><mrk mtype="seg" mid="1">A.</mrk> <mrk mtype="seg" mid="2">B.</mrk></seg-source>
  <target><mrk mtype="seg" mid="1">Ä.</mrk> <mrk mtype="seg" mid="2"/></target></trans-unit></group>
 <trans-unit id="2"><source>Door <x id="1"/></source><target state="new">Tür 🚪</target></trans-unit></body></file></xliff>`,
  xliff2: `<x:xliff xmlns:x="urn:x" version="2.0" srcLang="en"><x:file><x:unit id="1"><x:originalData><x:data id="d">%s</x:data></x:originalData>
 <x:segment><x:source>Door<x:cp hex="0007"/><x:ph id="1" dataRef="d"/></x:source><x:target>Tür 🚪</x:target></x:segment></x:unit>
 <x:unit id="2"><x:segment><x:source><x:pc id="1">Oil</x:pc></x:source></x:segment></x:unit></x:file></x:xliff>`,
};
const PO = `msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Plural-Forms: nplurals=2;\\n"\n
#, fuzzy\r\nmsgctxt "🚪"\r\nmsgid "door"\r\nmsgid_plural "doors"\r\nmsgstr[0] "Tür"\r\nmsgstr[1] "T\\303"\r\n"\\274ren"\r\n
#~ msgid "old"\n#~ msgstr "alt"\n\nmsgid "say \\"oil\\"\\n"\nmsgstr "Öl"\n`;
const JSONL = '{"source":"door","target":"Tür 🚪","id":1}\r\n\n{"source":"oil","target":"Öl"}\n';

const FILES = Object.entries({
  ...XML,
  po: PO,
  jsonl: JSONL,
  "UTF-16 TMX": Buffer.from(`\ufeff${XML.tmx}`, "utf16le"),
  "Windows-1252 XLIFF": Buffer.from(
    `<?xml version="1.0" encoding="windows-1252"?>${XML.xliff.replace("🚪", "")}`,
    "latin1",
  ),
  "Shift JIS PO": Buffer.from(
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=Shift_JIS\\n"\n\nmsgid "a"\nmsgstr "\x95\x5c"\n\nmsgid "b"\nmsgstr "\x82\xa0"\n',
    "latin1",
  ),
});

/** The units, and the bytes that are kept of all of them and of all but the first. */
async function stream(bytes: Uint8Array, sizes: number[]) {
  const { parts } = await streamTranslations(sourceOf(bytes, sizes));
  const units: TranslationUnit[] = [];
  const [whole, rest]: Uint8Array[][] = [[], []];
  for await (const part of parts) {
    units.push(...part.units);
    whole.push(part.keep(() => true));
    rest.push(part.keep((unit) => unit !== units[0]));
  }
  return { units, whole: Buffer.concat(whole), rest: Buffer.concat(rest) };
}

test.each(FILES)(
  "damaged %s is refused, or is read and cut alike at any chunk boundaries",
  async (_, content) => {
    let turn = 0;
    const { read, refused } = await fuzz(
      Buffer.from(content),
      (bytes) => stream(bytes, [bytes.length]),
      async ({ units, whole, rest }, { bytes }) => {
        turn++;
        const chunked = await stream(bytes, [1 + (turn % 7), 1 + (turn % 61), 1]);
        expect(chunked.units).toEqual(units);
        expect([whole.equals(bytes), chunked.whole.equals(bytes)]).toEqual([true, true]);
        expect(chunked.rest.equals(rest)).toBe(true);
      },
    );
    expect(Math.min(read, refused)).toBeGreaterThan(0);
  },
);

describe.each(Object.entries(XML))("%s", (format, text) => {
  const name = format === "tmx" ? "in.tmx" : "in.xlf";

  test.each([
    ["plain", Buffer.from(text)],
    ["gzip", gzipSync(text)],
  ])("in %s is refused wherever it is cut short", async (_, bytes) => {
    for (let length = 0; length < bytes.length; length++) {
      await expect(readTranslations({ name, bytes: [bytes.subarray(0, length)] })).rejects.toEqual(
        refusal(expect.stringMatching(/^CLSTS_/), /^in\./),
      );
    }
  });
});

test("damaged locale JSON is refused, or stays readable when a string is taken out", async () => {
  const file =
    '{"a": "Tür 🚪", // note\n"b": {"c": ["x", "y"], "d": "\\u00e9" /* , */},\r\n"e": "Öl"}';
  const { read } = await fuzz(
    Buffer.from(file),
    (bytes) => readLocale(sourceOf(bytes, [3, 8])),
    async ({ entries, keep }) => {
      const kept = await readLocale(sourceOf(keep((entry) => entry !== entries.at(-1))));
      expect(kept.entries.length).toBeLessThan(entries.length);
    },
  );
  expect(read).toBeGreaterThan(0);
});
