import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findCost, hashOf, writeCosts } from "../src/detection/cost-table.js";
import { countLanguages, Detector, loadTally, Tally } from "../src/internal.js";

/** Model-written. */
const SENTENCES = [
  ["af", "Ons het 'n nuwe motor gekoop om by ons vriende te gaan kuier"],
  ["ar", "اشْتَرَيْنَا سيارة جديدة لكي نزور أصدقاءنا"],
  ["bg", "Купихме нова кола, за да ходим при приятелите си"],
  ["cs", "Pes spí na gauči"],
  ["el", "Αγοράσαμε ένα καινούργιο αυτοκίνητο"],
  ["en", "We bought a new car from 王小明 to visit our friends"],
  ["fa", "ما یک ماشین جدید خریدیم تا به دیدن دوستانمان برویم"],
  ["he", "קנינו מכונית חדשה כדי לבקר את החברים שלנו"],
  ["hi", "हमने अपने दोस्तों से मिलने के लिए नई गाड़ी खरीदी"],
  ["ja", "Google Chromeをダウンロード"],
  ["ja", "東京駅発着時刻変更"],
  ["ko", "API를 사용해서 친구에게 메시지를 보냈습니다"],
  ["sr", "Купили смо нова кола да бисмо ишли код пријатеља"],
  ["sv", "Hunden sover på soffan"],
  ["th", "เราซื้อรถคันใหม่"],
  ["tr", "ARKADAŞLARIMIZA GİTMEK İÇİN YENİ BİR ARABA ALDIK"],
  ["ur", "ہم نے دوستوں سے ملنے کے لیے نئی گاڑی خریدی ہے"],
  ["vi", "Chúng tôi đã mua một chiếc xe mới".normalize("NFD")],
  ["zh", "我们买了一辆新车"],
  ["zh", "我們買了一輛新車"],
  ["de", "Die Datei {file_name} wurde unter /usr/local/share/data nicht gefunden"],
];

const tally = await loadTally();

describe("Detector", () => {
  it.each(SENTENCES)("finds %s in %j", (language, text) => {
    expect(new Detector(tally).identify(text).language).toBe(language);
  });

  it.each([
    "Tulinunua gari jipya ili tuweze kwenda kwa marafiki zetu",
    "Prynon ni gar newydd er mwyn mynd i weld ein ffrindiau",
    "Мы купілі новую машыну, каб ездзіць да сваіх сяброў",
    "आम्ही मित्रांना भेटायला जाण्यासाठी नवीन गाडी घेतली आहे",
    "አዲስ መኪና ገዛን",
  ])("finds no language in %j", (text) => {
    expect(new Detector(tally).identify(text).language).toBeNull();
  });

  it("gives the verdict that a first reading of all the words gives", () => {
    const words = SENTENCES.flatMap(([, text]) => text.split(" "));
    const text = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((all) => all.join(" "));
    const prior = fc.constantFrom({}, { de: 90 }, { sv: 30, cs: 30, und: 5 });
    fc.assert(
      fc.property(text, prior, (text, prior) => {
        const fresh = new Detector(new Tally(tally.languages), { prior });
        fresh.rank(text);
        expect(new Detector(tally, { prior }).identify(text)).toEqual(fresh.identify(text));
      }),
    );
  });

  it("does not take Japanese that starts with kanji for the Chinese of its list", () => {
    const detector = new Detector(tally, { prior: { zh: 100 } });
    expect(detector.identify("我々中国人的生活について話しました").language).toBe("ja");
  });

  it("reads a language as its twin, if only that is a choice", () => {
    const detector = new Detector(tally, { choices: ["sr", "en"] });
    expect(detector.identify("Kupili smo nova kola da bismo išli kod prijatelja").language).toBe(
      "sr",
    );
  });

  it("counts both languages of a long list in which they take turns", () => {
    const lines = Array.from({ length: 4000 }, (_, at) => SENTENCES[at % 2][1]);
    const { af, ar, ...others } = countLanguages(tally, lines);
    expect(others).toEqual({});
    expect(af / ar).toBeCloseTo(1, 0);
  });
});

it("finds in a cost table what was put there, to half a nat, and little else", () => {
  const hash = (key: number) => hashOf(`${key}`, 0, `${key}`.length, 1);
  const keys = Array.from({ length: 500 }, (_, key) => key);
  const table = writeCosts(
    keys.map((key) => [hash(key), key / 40]),
    5000,
  );
  expect(keys.map((key) => findCost(table, hash(key)))).toEqual(
    keys.map((key) => Math.round(key / 20) / 2),
  );
  expect(keys.filter((key) => findCost(table, hash(key + 500)) >= 0).length).toBeLessThan(2);
});
