import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  streamTranslations,
  type TranslationOptions,
  type TranslationUnit,
  writeTranslations,
} from "../../src/index.js";
import { sourceOf } from "../sources.js";

const FORMATS = ["tsv", "csv", "jsonl", "tmx", "xliff", "xliff2", "po"] as const;
const LANGUAGES = { from: "en", to: "de" };
/** Long enough for a file to pass the lookahead twice over. */
const UNITS = Array.from({ length: 1500 }, (_, at) => ({
  id: `u${at}`,
  source: `Door ${at} ${"is open ".repeat(80)}now`,
  target: `Tür ${at} 🚪`,
}));

function write(format: (typeof FORMATS)[number], units = UNITS, languages = LANGUAGES): string {
  return [...writeTranslations(units, { format, ...languages })].join("");
}

async function read(bytes: Uint8Array, options: TranslationOptions = {}) {
  const { parts } = await streamTranslations(sourceOf(bytes, [4099, 30_011]), options);
  const units: TranslationUnit[] = [];
  const kept: Uint8Array[] = [];
  for await (const part of parts) {
    units.push(...part.units);
    kept.push(part.keep(({ id = "" }) => !id.endsWith("3")));
  }
  return { units, kept: Buffer.concat(kept) };
}

describe.each(FORMATS)("%s as a stream", (format) => {
  test("gives units before the input has ended, and lets go of it when left", async () => {
    const bytes = Buffer.from(write(format));
    let [offset, isReleased] = [0, false];
    function* chunks() {
      try {
        for (; offset < bytes.length; offset += 10_000)
          yield bytes.subarray(offset, offset + 10_000);
      } finally {
        isReleased = true;
      }
    }
    const { parts } = await streamTranslations({ name: "in", bytes: chunks() });
    for await (const { units } of parts) if (units.length > 0) break;
    expect(offset).toBeLessThan(0.9 * bytes.length);
    expect(isReleased).toBe(true);
  });

  test.each([
    ["UTF-8 with CRLF", (text: string) => Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("in %s keeps what would be written of the passing units", async (_, encode) => {
    const { units, kept } = await read(gzipSync(encode(write(format))));
    expect(units.map(({ target }) => target)).toEqual(UNITS.map(({ target }) => target));
    const passing = UNITS.filter(({ id }) => !id.endsWith("3"));
    expect(kept.equals(encode(write(format, passing)))).toBe(true);
  });
});

test("a fault far into a file has its line", async () => {
  const text = write("tmx");
  const line = text.slice(0, text.indexOf("<seg>Tür 1401")).split("\n").length;
  const broken = text.replace("<seg>Tür 1401 🚪</seg>", "");
  await expect(read(Buffer.from(broken))).rejects.toThrow(`line ${line}: a <tuv> has no <seg>`);
});

test.each([
  ["tmx", /<tu .*<\/tu>/s, "</body>"],
  ["xliff", /<file .*<\/file>/s, "</xliff>"],
] as const)(
  "a language that comes late in %s is found, or asked about",
  async (format, part, end) => {
    const french = write(format, [{ id: "x", source: "Door", target: "Porte" }], {
      from: "en",
      to: "fr",
    });
    const bytes = Buffer.from(write(format).replace(end, `${part.exec(french)?.[0]}${end}`));
    const { units } = await read(bytes, { to: "fr" });
    expect(units.flatMap(({ target }) => target ?? [])).toEqual(["Porte"]);
    await expect(read(bytes)).rejects.toThrow(/has more than/);
    await expect(read(bytes, { to: "pl" })).rejects.toThrow(/no text in "pl"/);
  },
);
