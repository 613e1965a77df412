import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize } from "../src/index.js";

const words = (text: string) => tokenize(text).map((token) => token.text);

test.each([
  ["punctuation is dropped", "¿Qué tal, «amigo»?", "Qué|tal|amigo"],
  ["hyphenated words split", "well-known E‑Mail", "well|known|E|Mail"],
  ["contractions split", "don't it’s WE'LL can't", "do|n't|it|’s|WE|'LL|ca|n't"],
  ["stacked contractions split", "shouldn't've", "should|n't|'ve"],
  ["elisions split", "l'eau qu’il dell'arte c'è", "l'|eau|qu’|il|dell'|arte|c'|è"],
  ["other apostrophes stay inside", "O'Brien aujourd'hui м'ясо", "O'Brien|aujourd'hui|м'ясо"],
  ["quotation marks stay outside", "'the dogs' ‘bowl’", "the|dogs|bowl"],
  ["numbers stay whole", "1,000.5 1.000,5 1\u202f000 1'000.", "1,000.5|1.000,5|1\u202f000|1'000"],
  ["lists of numbers split", "1, 2 300", "1|2|300"],
  ["letters and digits join", "mp3 3rd CO₂", "mp3|3rd|CO₂"],
  ["units split", "500MB 1,5km² 9pm", "500|MB|1,5|km²|9|pm"],
  ["endings and names keep their number", "90er 1990s 3º 90е 4K 3f3a", "90er|1990s|3º|90е|4K|3f3a"],
  ["times stay whole", "09:00-14:30:15 9h30 1:5 100:20", "09:00|14:30:15|9h30|1|5|100|20"],
  ["decomposed accents stay inside", "cafe\u0301 nin\u0303o", "cafe\u0301|nin\u0303o"],
  ["soft hyphens stay inside only", "\u00adHaus\u00adtür\u00ad", "Haus\u00adtür"],
  ["emoji are dropped", "a👩‍👩‍👧b ❤️ ℹ️ 🇪🇸", "a|b"],
  ["letters past the basic plane are letters", "𝐀𝐁c", "𝐀𝐁c"],
  ["vowel signs stay inside", "हिन्दी भाषा", "हिन्दी|भाषा"],
  ["scripts with no spaces are segmented", "我喜欢Python。ภาษาไทย", "我|喜欢|Python|ภาษา|ไทย"],
])("%s", (_, text, expected) => {
  expect(words(text)).toEqual(expected.split("|"));
});

test("a text with no words has no tokens", () => {
  expect(["", " \n", "?! 🙂", "\ud800"].flatMap(tokenize)).toEqual([]);
});

test("offsets count UTF-16 units of the original", () => {
  expect(tokenize("🙂 İz")).toEqual([{ text: "İz", start: 3, end: 5 }]);
});

test("a very long run with no spaces is not cut inside a word", () => {
  expect(words(`我${"喜欢".repeat(1500)}`)).toEqual(["我", ...Array(1500).fill("喜欢")]);
});

test("tokens are ordered, disjoint, non-empty slices of any text", () => {
  const tricky = fc.constantFrom(..."lnts'’ 1,.:é\u0301\u00ad中𠮷🙂");
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: tricky }));
  const property = fc.property(texts, (text) => {
    let previousEnd = 0;
    for (const token of tokenize(text)) {
      expect(token.start).toBeGreaterThanOrEqual(previousEnd);
      expect(token.text).toBe(text.slice(token.start, token.end));
      expect(token.text).toMatch(/^\P{Cs}+$/u);
      previousEnd = token.end;
    }
  });
  fc.assert(property, { numRuns: 2000 });
});
