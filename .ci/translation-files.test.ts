import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  type ReadableFormat,
  readLocale,
  readTranslations,
  type Translation,
  writeTranslations,
} from "@clsts/formats";
import { beforeAll, describe, expect, it } from "vitest";
import { providePython } from "../packages/benchmarks/src/peers/python.js";

/** OmegaT's and LISA's samples, which stay outside the repository. */
const folder = join(process.env.CLSTS_DATA ?? "../shared/data", "formats/translation");
const SAMPLES = [
  ["ImportTest1A.tmx", "en-us", "fr-ca"],
  ["ImportTest1B.tmx", "en-us", "fr-ca"],
  ["ImportTest1C.tmx", "en-gb", "ja-jp"],
  ["en-US_en-GB_fr_sr.tmx", "en-gb", "sr"],
  ["test-SMP.tmx", "en", "be"],
  ["test-level1.tmx", "en", "be"],
  ["test-level2.tmx", "en", "be"],
  ["test-level2.tmx.gz", "en", "be"],
  ["en-ca.xlf", "en", "ca"],
  ["ex.9.5.xlf", "en", "fr"],
  ["file-XLIFFFilter-tags.xlf", "en", "be"],
  ["file-POFilter-be.po", "en", "be"],
  ["file-POFilter-fuzzyCtx-plural.po", "en", "be"],
];

/** conda-forge lacks the toolkit, so pip puts it in a folder beside the other peers. */
const TOOLKIT = "translate-toolkit==3.20.6";
const toolkitFolder = resolve(".cache", TOOLKIT.replace("==", "-"));

let python = "";
beforeAll(() => {
  python = process.env.CLSTS_PYTHON ?? providePython(resolve(".cache/peers"));
  if (existsSync(toolkitFolder)) return;
  execFileSync(python, ["-m", "pip", "install", "--quiet", "--target", toolkitFolder, TOOLKIT]);
}, 900_000);

function toolkitUnits(input: string | Uint8Array, ...args: string[]): string[][] {
  const env = { ...process.env, PYTHONPATH: toolkitFolder };
  const script = [".ci/toolkit_units.py", ...args];
  return JSON.parse(execFileSync(python, script, { input, env, encoding: "utf8" }));
}

/** The toolkit's text includes the content of inline codes, which XLIFF 2 stores elsewhere. */
function asInToolkit(units: Translation[], format: ReadableFormat) {
  return units.map(({ source, target = "", markup, context = "", fuzzy = false }) => {
    const texts =
      !markup || format === "xliff2"
        ? [source, target]
        : [markup.source, markup.target].map((side) =>
            side.map((piece) => (typeof piece === "string" ? piece : piece.native)).join(""),
          );
    return format === "po" ? [...texts, context, fuzzy] : texts;
  });
}

describe.skipIf(!existsSync(folder))("other tools' translation files", () => {
  it.each(SAMPLES)(
    "%s gives translate-toolkit's units, and is kept whole",
    async (name, from, to) => {
      const stored = readFileSync(join(folder, name));
      const bytes = name.endsWith(".gz") ? gunzipSync(stored) : stored;
      const { format, units, keep } = await readTranslations(
        { name, bytes: [stored] },
        { from, to },
      );
      expect(asInToolkit(units, format)).toEqual(toolkitUnits(bytes, format, from, to));
      expect(bytes.equals(keep(() => true))).toBe(true);
    },
  );
});

const projects = join(folder, "../../locales");

describe.skipIf(!existsSync(projects))("real apps' files", () => {
  it.each([
    "antennapod/values/strings.xml",
    "antennapod/values-fr/strings.xml",
    "antennapod/values-ar/strings.xml",
    "transmission/macosx/ru.lproj/Localizable.strings",
  ])("%s gives translate-toolkit's texts", async (name) => {
    const bytes = readFileSync(join(projects, name));
    const { format, entries, faults } = await readLocale({ name, bytes: [bytes] });
    // The toolkit takes a no-break space for white space, which Android's compiler does not.
    const shown = (text: string) =>
      format === "android" ? text.replace(/[\u00a0\u202f]/g, " ") : text;
    expect(entries.map(({ key, text }) => [key, shown(text)])).toEqual(
      toolkitUnits(bytes, format).map(([key, text]) => [key, shown(text)]),
    );
    expect(faults).toEqual([]);
  });

  it("Qt's messages are translate-toolkit's", async () => {
    const name = "transmission/qt/transmission_ru.ts";
    const bytes = readFileSync(join(projects, name));
    const { units } = await readTranslations({ name, bytes: [bytes] });
    const firstForms = units.filter(({ plural }) => !plural?.form);
    expect(firstForms.map(({ source, target = "" }) => [source, target])).toEqual(
      toolkitUnits(bytes, "qt"),
    );
  });
});

it.each(["tmx", "xliff", "xliff2", "po"] as const)(
  "written %s reads back in translate-toolkit",
  (format) => {
    const sources = ["%d file", "%d files"];
    const bold = (text: string) => [
      { kind: "open", id: "1", native: "<b>" } as const,
      text,
      { kind: "close", id: "1", native: "</b>" } as const,
    ];
    const units: Translation[] = [
      {
        source: ' <a> & "b"\n\tc\\ ',
        target: "ü 😀 ]]>\r\n",
        id: "a b",
        context: "menu",
        score: 0.5,
      },
      { source: "Save", target: "Sparen", fuzzy: true },
      { source: "Open", target: undefined },
      { source: "bold", target: "fett", markup: { source: bold("bold"), target: bold("fett") } },
      { source: sources[0], target: "%d Datei", plural: { form: 0, sources } },
      { source: sources[1], target: "%d Dateien", plural: { form: 1, sources } },
    ];
    const written = [...writeTranslations(units, { format, from: "en", to: "de" })].join("");
    expect(toolkitUnits(written, format, "en", "de")).toEqual(asInToolkit(units, format));
  },
);
