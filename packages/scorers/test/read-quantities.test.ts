import { catalogue } from "@clsts/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NUMBER_WORDS } from "../src/differences/quantities/number-words.js";
import { readQuantities } from "../src/internal.js";

const valuesOf = (text, language) => readQuantities(text, language).map(({ value }) => value);
const TAGS = catalogue.map(({ tag }) => tag);

describe("figures", () => {
  it("are read as Intl writes them, in any language and in any script's digits", () => {
    const digits = fc.constantFrom("latn", "arab", "arabext", "deva", "beng", "thai", "fullwide");
    const cents = fc.integer({ min: 0, max: 2e9 });
    fc.assert(
      fc.property(
        fc.constantFrom(...TAGS, "de-CH", "en-IN"),
        digits,
        cents,
        (tag, numberingSystem, count) => {
          const text = new Intl.NumberFormat(tag, { numberingSystem }).format(count / 100);
          expect(valuesOf(text, tag), text).toEqual([count / 100]);
        },
      ),
      { numRuns: 200 },
    );
  });

  it.each(TAGS)("take the scale that Intl names in %s", (tag) => {
    const format = new Intl.NumberFormat(tag, { notation: "compact", compactDisplay: "long" });
    for (const value of [2e3, 25e3, 5e6, 23e5, 34e7, 2e9, 7e9]) {
      expect(valuesOf(format.format(value), tag), format.format(value)).toEqual([value]);
    }
  });
});

describe("number words", () => {
  it("are listed for every language of the catalogue", () => {
    expect(Object.keys(NUMBER_WORDS).sort()).toEqual([...TAGS].sort());
  });

  it.each([
    ["af", "sewe-en-twintig", 27],
    ["ar", "خمسة وعشرون", 25],
    ["bg", "двадесет и пет", 25],
    ["ca", "quaranta-dos", 42],
    ["cs", "devadesát pět", 95],
    ["da", "femoghalvfjerds", 75],
    ["de", "einundzwanzig", 21],
    ["de", "zweitausenddreihundertvierzehn", 2314],
    ["de", "drei Billionen", 3e12],
    ["el", "ενενήντα τρία", 93],
    ["en", "twenty-one", 21],
    ["en", "two hundred and seventeen thousand", 217e3],
    ["es", "dos mil quinientos treinta y uno", 2531],
    ["es", "2 millones 500 mil", 25e5],
    ["et", "kakskümmend viis", 25],
    ["eu", "berrogeita hamar", 50],
    ["fa", "نود و پنج", 95],
    ["fi", "kaksikymmentäviisi", 25],
    ["fr", "quatre-vingt-dix-sept", 97],
    ["fr", "soixante et onze", 71],
    ["he", "שלושים וחמישה", 35],
    ["hi", "पाँच सौ", 500],
    ["hr", "dvadeset pet", 25],
    ["hu", "huszonöt", 25],
    ["id", "dua ratus lima belas", 215],
    ["it", "un milione e duecentomila", 12e5],
    ["it", "trentotto", 38],
    ["ja", "二十一", 21],
    ["ka", "ოცდახუთი", 25],
    ["ko", "3억 4천만", 34e7],
    ["ko", "스물다섯", 25],
    ["nl", "tweeëntachtig", 82],
    ["pl", "dziewięćdziesięciu pięciu", 95],
    ["ro", "douăzeci și cinci de milioane", 25e6],
    ["ru", "двухсот сорока пяти", 245],
    ["sr", "двадесет пет", 25],
    ["sv", "nittiofem", 95],
    ["th", "ยี่สิบห้า", 25],
    ["tr", "yetmiş beş", 75],
    ["uk", "двадцять п’ять", 25],
    ["vi", "hai trăm năm mươi", 250],
    ["zh", "一千零五", 1005],
  ])("in %s read %s as %d", (tag, text, value) => {
    expect(valuesOf(text, tag)).toEqual([value]);
  });

  it.each([
    ["en", "between two hundred and three hundred", [200, 300]],
    ["es", "entre dos y tres", [2, 3]],
    ["vi", "mười năm", [10]],
    ["pl", "miasto", []],
    ["ar", "ل".repeat(200), []],
    ["th", "สามารถ", []],
  ])("in %s read %s as %j", (tag, text, values) => {
    expect(valuesOf(text, tag)).toEqual(values);
  });
});
