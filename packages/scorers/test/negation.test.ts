import { readFileSync } from "node:fs";
import { catalogue } from "@clsts/text";
import { parsePack } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { findNegations } from "../src/differences/negation/find-negations.js";
import { createEncoder, differences } from "../src/index.js";
import { link } from "../src/pairing/linked-pair.js";

const encoders = new Map();

/** Encodes "de: Ein Text" with that language's shipped pack. A text with no tag is English. */
function read(tagged: string) {
  const [, language = "en", text] = /^(?:([a-z]{2,3}): )?(.*)$/.exec(tagged) ?? [];
  if (!encoders.has(language)) {
    const file = new URL(`../../lang-${language}/${language}.pack`, import.meta.url);
    encoders.set(language, createEncoder(parsePack(readFileSync(file))));
  }
  return encoders.get(language).encode([text])[0];
}

/** The negating words, with "-" before the source's and "+" before the target's. */
function negations(source, target) {
  const [a, b] = [source, target].map((text) => (typeof text === "string" ? read(text) : text));
  return differences(a, b)
    .filter(({ kind }) => kind === "negation")
    .map((found) => (found.source ? `-${found.source.text}` : `+${found.target?.text}`));
}

/** "I do not drink coffee", with its negation in brackets. */
const NO_COFFEE = [
  "af: Ek drink [nie] koffie nie",
  "ar: أنا [لا] أشرب القهوة",
  "bg: Аз [не] пия кафе",
  "bn: আমি কফি পান করি [না]",
  "ca: Jo [no] bec cafè",
  "cs: Já [nepiju] kávu",
  "da: Jeg drikker [ikke] kaffe",
  "de: Ich trinke [keinen] Kaffee",
  "el: [Δεν] πίνω καφέ",
  "en: I [never] drink coffee",
  "es: Yo [no] bebo café",
  "et: Ma [ei] joo kohvi",
  "eu: Nik [ez] dut kaferik edaten",
  "fa: من قهوه [نمی]‌نوشم",
  "fi: Minä [en] juo kahvia",
  "fil: [Hindi] ako umiinom ng kape",
  "fr: Je [ne bois pas] de café",
  "gl: Eu [non] bebo café",
  "he: אני [לא] שותה קפה",
  "hi: मैं कॉफ़ी [नहीं] पीता",
  "hr: Ja [ne] pijem kavu",
  "hu: [Nem] iszom kávét",
  "id: Saya [tidak] minum kopi",
  "is: Ég drekk [ekki] kaffi",
  "it: Io [non] bevo caffè",
  "ja: 私はコーヒーを飲ま[ない]",
  "ka: მე ყავას [არ] ვსვამ",
  "ko: 나는 커피를 마시지 [않습니다]",
  "lt: Aš [negeriu] kavos",
  "lv: Es [nedzeru] kafiju",
  "mk: Јас [не] пијам кафе",
  "ms: Saya [tidak] minum kopi",
  "nb: Jeg drikker [ikke] kaffe",
  "nl: Ik drink [geen] koffie",
  "pl: [Nie] piję kawy",
  "pt: Eu [não] bebo café",
  "ro: Eu [nu] beau cafea",
  "ru: Я [не] пью кофе",
  "sk: Ja [nepijem] kávu",
  "sl: Jaz [ne] pijem kave",
  "sq: Unë [nuk] pi kafe",
  "sr: Ја [не] пијем кафу",
  "sv: Jag dricker [inte] kaffe",
  "ta: நான் காபி [குடிப்பதில்லை]",
  "th: ฉัน[ไม่]ดื่มกาแฟ",
  "tr: Ben kahve [içmiyorum]",
  "uk: Я [не] п'ю каву",
  "ur: میں کافی [نہیں] پیتا",
  "vi: Tôi [không] uống cà phê",
  "zh: 我[不]喝咖啡",
];

describe("a negation that only one text has", () => {
  it("is tried in every language", () => {
    expect(NO_COFFEE.map((line) => line.split(":")[0])).toEqual(catalogue.map(({ tag }) => tag));
  });

  it.each(NO_COFFEE)("is found in %s", (line) => {
    const text = line.replace(/[[\]]/g, "");
    const negator = line.split(/[[\]]/)[1];
    expect(negations(text, "I drink coffee")).toEqual([`-${negator}`]);
    expect(negations("I drink coffee", text)).toEqual([`+${negator}`]);
    expect(negations(text, "I don't drink coffee")).toEqual([]);
  });

  it.each([
    ["de: Die Karte ist gültig", "ja: カードは有効ではない", ["+ない"]],
    ["tr: Dosya kaydedilmemiş", "ru: Файл сохранён", ["-kaydedilmemiş"]],
    ["es: Café con azúcar", "Coffee without sugar", ["+without"]],
    ["ja: ヘルメットを着用しなければなりません", "You must not wear a helmet", ["+not"]],
    ["de: Rauchen ist nicht verboten", "Smoking is forbidden", ["-nicht"]],
    ["de: Nur Kinder bezahlen", "Only children do not pay", ["+not"]],
  ])("is found between %s and %s", (source, target, expected) => {
    expect(negations(source, target)).toEqual(expected);
  });

  it("is found in an affix, unless it is reported as an opposite", () => {
    const [source, target] = [read("The answer is incorrect"), read("The answer is correct")];
    const span = { first: 3, last: 3 };
    const opposite = { kind: "opposite", source: span, target: span } as const;
    expect(findNegations(link(source, target))).toMatchObject([{ kind: "negation", source: span }]);
    expect(findNegations(link(source, target), [opposite])).toEqual([opposite]);
  });

  it("is no contradiction of a text about something else", () => {
    expect(negations("de: Der Zug fährt heute nicht", "Bananas contain potassium")).toEqual([]);
  });
});

describe("negations are counted by clause", () => {
  const german = "de: Der Arzt kam nicht ins Krankenhaus, und die Kinder schliefen.";

  it("points at the one that was added", () => {
    const english = "The doctor didn't come to the hospital, and the children never slept.";
    expect(negations(german, english)).toEqual(["+never"]);
  });

  it("finds one that moved to another clause", () => {
    const english = "The doctor came to the hospital, and the children did not sleep.";
    expect(negations(german, english)).toEqual(["-nicht", "+not"]);
  });

  it.each([
    [german, "The children slept, and the doctor did not come to the hospital."],
    ["cs: Nikdo mi o té staré knize nikdy nic neřekl", "Nobody ever told me about that old book"],
    ["fr: Il n'a de toute façon pas aimé le film", "He did not like the film anyway"],
    ["ru: Он не курит и не пьёт", "He does not smoke or drink"],
  ])("finds nothing between %s and %s", (source, target) => {
    expect(negations(source, target)).toEqual([]);
  });

  it("finds nothing between a text and itself", () => {
    const text = "Dogs bark, cats do not sleep, dogs do not bark, and cats sleep.";
    expect(negations(text, text)).toEqual([]);
  });
});

describe("what says the same without a negator", () => {
  it.each([
    ["Smoking is not allowed", "de: Rauchen ist verboten"],
    ["The address is not valid", "de: Die Adresse ist ungültig"],
    ["The download failed", "ru: Загрузка не удалась"],
    ["The drone is not illegal", "de: Die Drohne ist legal"],
    ["The film is not good", "de: Der Film ist schlecht"],
    ["The pot has no plants", "de: Der Topf ist leer"],
    ["Unknown error", "ko: 알 수 없는 오류"],
    ["The shop does not open until Monday", "de: Der Laden öffnet erst am Montag"],
    ["I have only one brother", "fr: Je n'ai qu'un frère"],
    ["I have only water", "ja: 水しかない"],
    ["He speaks not only French but also German", "de: Er spricht Französisch und auch Deutsch"],
    ["He speaks French and also German", "zh: 他不仅会说法语，还会说德语"],
    ["I must go to school", "ja: 学校に行かなければならない"],
    ["The weather is nice, isn't it?", "de: Das Wetter ist schön, oder?"],
    ["Symphony No. 5", "de: Sinfonie Nr. 5"],
    ["Ask whether or not the train is late", "de: Frag, ob der Zug Verspätung hat"],
    ["He lives in Nevada", "cs: Žije v Nevadě"],
  ])("%s does not contradict %s", (source, target) => {
    expect(negations(source, target)).toEqual([]);
    expect(negations(target, source)).toEqual([]);
  });

  it("cancels a negation against an opposite", () => {
    const [source, target] = [read("The door is not open"), read("de: Die Tür ist geschlossen")];
    const opposite = {
      kind: "opposite",
      source: { first: 4, last: 4 },
      target: { first: 3, last: 3 },
    } as const;
    expect(findNegations(link(source, target), [opposite])).toEqual([]);
  });
});

describe("a language with no word list", () => {
  function unlisted(text: string) {
    const { tokens, words } = read(text);
    return { tokens, words: words.map((word) => ({ ...word })), language: "gsw" };
  }

  it("has its negators known by their vectors", () => {
    expect(negations(unlisted("de: Die Karte ist nicht gültig"), "The card is valid")).toEqual([
      "-nicht",
    ]);
    expect(negations(unlisted("de: Die Karte ist gültig"), "The card is not valid")).toEqual([
      "+not",
    ]);
  });

  it("needs vectors of the shipped space, where a listed one does not", () => {
    const text = unlisted("de: Die Karte ist nicht gültig");
    const words = text.words.map((word) => ({ ...word, space: "own" }));
    expect(negations({ ...text, words }, "The card is valid")).toEqual([]);
    const listed = { ...text, words: words.map((word) => ({ ...word })), language: "de-CH" };
    expect(negations(listed, "The card is valid")).toEqual(["-nicht"]);
  });

  it("may negate with an affix", () => {
    expect(negations(unlisted("tr: Otobüs gelmedi"), "The bus did not come")).toEqual([]);
  });
});

describe("a negation that is no word of its own", () => {
  it.each([
    ["The ticket is refundable", "The ticket is non-refundable", ["+non-refundable"]],
    ["The ticket is non-refundable", "es: El billete no es reembolsable", []],
    ["Show", "ja: 非表示", ["+非表示"]],
    ["Hide", "ja: 非表示", []],
    ["Show this message again", "tr: Bu mesajı tekrar gösterme", ["+gösterme"]],
    ["tr: Bildirimleri göster", "tr: Bildirimleri gösterme", ["+gösterme"]],
    ["Don't show this message again", "tr: Bu mesajı tekrar gösterme", []],
    ["File upload", "tr: Dosya yükleme", []],
    ["Dark theme", "tr: Koyu tema", []],
    ["Open the door", "ko: 문을 열지 마", ["+마"]],
    ["Open the door", "he: אל תפתח את הדלת", ["+אל"]],
    ["Go to the door", "he: לך אל הדלת", []],
    ["Out of stock", "de: Nicht vorrätig", []],
    ["In stock", "de: Nicht vorrätig", ["+Nicht"]],
    ["No smoking", "ja: 禁煙", []],
    ["No more than 8 characters", "de: Höchstens 8 Zeichen", []],
  ])("is read in %s and %s", (source, target, expected) => {
    expect(negations(source, target)).toEqual(expected);
  });
});

it("takes a Japanese か for a question mark, and not the one in a URL", () => {
  expect(negations("The card is not valid: example.com/?id=3", "The card is valid")).toEqual([
    "-not",
  ]);
  expect(negations("The card is not valid", "ja: カードは有効ですか。")).toEqual([]);
});
