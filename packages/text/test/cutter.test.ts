import fc from "fast-check";
import { expect, test } from "vitest";
import { createCutter, foldWith, rulesFor, tokenize } from "../src/index.js";

function cutterOf(language, words) {
  const rules = rulesFor(language);
  const keys = words.map(foldWith(rules));
  return createCutter(rules, (form) => keys.indexOf(form));
}

/** Each case is a language, its list, a text, and its tokens, with `=form` where that is worth seeing. */
const CASES = [
  ["zh", "我们,喜欢,猫,我", "我們喜歡貓。", "我們=我们|喜歡|貓=猫"],
  ["zh", "年,的", "2019年的iPhone饕餮５００MB", "2019|年|的|iPhone|饕餮|５００=500mb|MB"],
  ["ja", "食べ,られ,なかっ,た,食", "食べられなかった", "食べ|られ|なかっ|た"],
  ["ja", "メール,アドレス", "ﾒｰﾙｱﾄﾞﾚｽ", "ﾒｰﾙ=メール|ｱﾄﾞﾚｽ=アドレス"],
  ["ja", "が,パ,タ,モート", "パタモートが", "パタモート|が"],
  ["ko", "를,개,사과", "사과를 3개", "사과|를|3|개"],
  ["ko", "가,\u11b8니다", "갑니다", "갑=가|갑니다=\u11b8니다"],
  [
    "ko",
    "가,다",
    "간다".normalize("NFD"),
    `${"간".normalize("NFD")}=가|${"다".normalize("NFD")}=다`,
  ],
  ["th", "ฉัน,รัก,แมว,น้ำ", "ฉันรักแมว๒น้ำ", "ฉัน|รัก|แมว|๒=2|น้ำ"],
  ["th", "มว,ก,ร,นร", "แมว รัก", "แมว|รัก"],
  ["ar", "كتاب,الكتاب", "وبالكِتاب والكتاب", "وبالكِتاب=الكتاب|والكتاب=الكتاب"],
  ["ar", "سيارة,وزير,زير", "سيارتهم، وزير ٣٫٥", "سيارتهم=سياره|وزير=وزير|٣٫٥=3.5"],
  ["fa", "کتاب,میکنم", "كتاب\u200cهايشان می کنم", "كتاب\u200cهايشان=کتاب|می کنم=میکنم"],
  ["fa", "کنم,دانش,نامه", "نمیکنم دانش\u200cنامه", "نمیکنم=نمیکنم|دانش|نامه"],
  ["ur", "لڑکا", "لڑکوں", "لڑکوں=لڑکا"],
  ["he", "מלך,בית", 'וכשהמלכים ה"בית" בית־ספר', 'וכשהמלכים=מלך|ה"בית=בית|בית|ספר'],
  ["he", "", "צה״ל ג'ון", "צה״ל|ג'ון"],
  ["tr", "istanbul,'da", "İSTANBUL'DA Istanbul'u", "İSTANBUL=istanbul|'DA|Istanbul=istanbul"],
  ["tr", "kur'an,kur", "Tom'un 1.000'den Kur'an O'Brien", "Tom|1.000=1000|Kur'an|O'Brien"],
  ["vi", "học sinh,sinh học,hòa bình", "Học sinh học hoà bình", "Học sinh|học|hoà bình=hòa bình"],
  ["vi", "học sinh", "học, sinh học\tsinh", "học|sinh|học|sinh"],
  ["ca", "l',l", "L'home porta'l col·legi", "L'=l'|home|porta|'l=l|col·legi"],
  ["el", "", "σ'αγαπώ σ’ αγαπώ", "σ|αγαπώ=αγαπω|σ|αγαπώ"],
  ["uk", "", "п'ять обʼєкт", "п'ять|обʼєкт=об'єкт"],
  ["af", "", "'n ŉ", "n=n|ŉ=n"],
];

test.each(CASES)("%s with the words %s cuts %s", (language, words, text, expected) => {
  const tokens = expected.split("|").map((token) => {
    const [spelling, form] = token.split("=");
    return { text: spelling, ...(form && { form }) };
  });
  expect(cutterOf(language, words.split(","))(text)).toMatchObject(tokens);
});

test("the cover is the cheapest of all ways to cut", () => {
  const han = (maxLength) =>
    fc.string({ unit: fc.constantFrom(..."山水人"), minLength: 1, maxLength });
  const lists = fc.uniqueArray(han(3), { maxLength: 12 });
  const property = fc.property(lists, han(9), (words, text) => {
    const costOf = (word) =>
      words.includes(word) ? 4 + Math.log(2 + words.indexOf(word)) : 25 * word.length;
    const least = (rest) =>
      rest === ""
        ? 0
        : Math.min(
            ...[...rest].map((_, at) => costOf(rest.slice(0, at + 1)) + least(rest.slice(at + 1))),
          );
    const forms = cutterOf("zh", words)(text).map(({ form }) => form);
    expect(forms.join("")).toBe(text);
    expect(forms.reduce((sum, form) => sum + costOf(form), 0)).toBeCloseTo(least(text), 9);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each(CASES)("tokens of %s with the words %s are ordered slices", (language, words, sample) => {
  const cut = cutterOf(language, words.split(","));
  const characters = fc.constantFrom(
    ...sample,
    ..." '’1:.Iـ\u0301\u00ad\u200c\ufe0f𠮷🙂",
    "\ud800",
  );
  const property = fc.property(fc.string({ unit: characters, maxLength: 20 }), (text) => {
    let previous = { start: 0, end: 0 };
    for (const token of cut(text)) {
      expect(token.start).toBeGreaterThanOrEqual(previous[language === "ko" ? "start" : "end"]);
      expect(token.text).toBe(text.slice(token.start, token.end));
      expect(token.text).toMatch(/^\P{Cs}+$/u);
      expect(token.form).not.toBe("");
      previous = token;
    }
  });
  fc.assert(property, { numRuns: 200 });
});

test.each(CASES)(
  "stopping early changes no cut of %s with the words %s",
  (language, list, sample) => {
    const rules = rulesFor(language);
    const keys = list.split(",").map(foldWith(rules));
    const mayBegin = (letters) => keys.some((key) => key.startsWith(letters));
    const cut = createCutter(rules, (form) => keys.indexOf(form), mayBegin);
    const plainly = cutterOf(language, list.split(","));
    const texts = fc.string({ unit: fc.constantFrom(...sample, ...keys), maxLength: 8 });
    const property = fc.property(texts, (text) => {
      expect(cut(text)).toEqual(plainly(text));
    });
    fc.assert(property, { numRuns: 40 });
  },
);

test("with no rules, the tokens are those of tokenize", () => {
  const text = "L’eau isn't 1.000,5 500MB 9:30";
  expect(createCutter(undefined, () => -1)(text)).toMatchObject(tokenize(text));
});

test("a run of any length is covered whole", () => {
  const tokens = cutterOf("zh", ["喜欢", "我"])(`我${"喜欢".repeat(20_000)}`);
  expect(tokens.map(({ form }) => form).join(" ")).toBe(`我${" 喜欢".repeat(20_000)}`);
});
