import { createEncoder, differences } from "@clsts/scorers";
import { readPack } from "@clsts/vectors/node";
import { describe, expect, it } from "vitest";

const encoders = new Map();

/** Encodes "de: Text", or English. */
async function encode(tagged) {
  const [, tag = "en", text] = /^(?:(\w\w): )?(.*)$/.exec(tagged) ?? [];
  const url = new URL(`../packages/lang-${tag}/${tag}.pack`, import.meta.url);
  if (!encoders.has(tag)) encoders.set(tag, createEncoder(await readPack(url)));
  return encoders.get(tag).encode([text])[0];
}

async function found(source, target) {
  return differences(await encode(source), await encode(target))
    .filter(({ kind }) => kind === "number" || kind === "unit")
    .map((difference) => [difference.kind, difference.source?.text, difference.target?.text]);
}

describe("quantities", () => {
  it.each([
    ["The hall has 350 seats", "es: La sala tiene 530 asientos", "number", "350", "530"],
    ["Two dogs run", "es: Tres perros corren", "number", "Two", "Tres"],
    ["A dog runs", "es: Dos perros corren", "number", "A", "Dos"],
    ["twenty-one guests", "de: zweiundzwanzig Gäste", "number", "twenty-one", "zweiundzwanzig"],
    ["2 billion euros", "de: 2 Billionen Euro", "number", "2 billion", "2 Billionen"],
    ["a million people", "de: eine Milliarde Menschen", "number", "a million", "eine Milliarde"],
    ["5 million people", "de: 5 Menschen", "number", "5 million", "5"],
    ["We open at 9:30", "de: Wir öffnen um 10:30", "number", "9:30", "10:30"],
    ["on 7 July", "de: am 7. Juni", "number", "July", "Juni"],
    ["in the 14th century", "es: en el siglo XV", "number", "14th", "XV"],
    ["Wait 12 hours", "de: 24 Stunden warten", "number", "12", "24"],
    ["100 feet high", "de: 110 Fuß hoch", "number", "100", "110"],
    ["5 km", "de: 5 kg", "unit", "5 km", "5 kg"],
    ["5 miles away", "de: 5 km entfernt", "unit", "5 miles", "5 km"],
    ["Up to 500GB", "ja: 500MBまで", "unit", "500GB", "500MB"],
    ["in 30 days", "tr: 30 saat içinde", "unit", "30 days", "30 saat"],
    ["after 3 weeks", "ja: 3か月後", "unit", "3 weeks", "3か月"],
    ["the last 30 minutes", "zh: 过去三十天", "unit", "30 minutes", "三十天"],
    ["one hour", "de: einen Tag", "unit", "one hour", "einen Tag"],
    ["It costs $20", "de: Es kostet 20 €", "unit", "$20", "20 €"],
    ["Open at 9 am", "Open at 9 pm", "unit", "9 am", "9 pm"],
    ["We meet at 3 am", "de: Wir treffen uns um 15 Uhr", "number", "3", "15"],
    ["Total: 20 CHF", "de: Gesamt: 20 EUR", "unit", "20 CHF", "20 EUR"],
    ["Heat to 180 °C", "es: Calentar a 180 °F", "unit", "180 °C", "180 °F"],
    ["Take 5 mg daily", "ru: Принимайте 5 г ежедневно", "unit", "5 mg", "5 г"],
    ["Take .5 mg daily", "de: Täglich 5 mg einnehmen", "number", ".5", "5"],
    ["Store at -5 °C", "de: Bei 5 °C lagern", "number", "-5", "5"],
    ["Your balance is -$250", "Your balance is $250", "number", "-$250", "250"],
  ])("differ in %s and %s", async (source, target, kind, ours, theirs) => {
    expect(await found(source, target)).toEqual([[kind, ours, theirs]]);
    expect(await found(target, source)).toEqual([[kind, theirs, ours]]);
    expect(await found(target, target)).toEqual([]);
  });

  it.each([
    ["3 adults and 2 children", "de: 2 Erwachsene und 3 Kinder", "3", "2"],
    ["Take 2 tablets every 8 hours", "es: Tome 8 comprimidos cada 2 horas", "2", "8"],
    ["Take 2 tablets every 8 hours", "ja: 2時間ごとに8錠服用してください", "2", "8"],
  ])("changed places between %s and %s", async (source, target, first, second) => {
    expect(await found(source, target)).toEqual([
      ["number", first, second],
      ["number", second, first],
    ]);
    expect(await found(target, source)).toHaveLength(2);
  });

  it.each([
    ["21 guests", "de: einundzwanzig Gäste"],
    ["both dogs", "es: los dos perros"],
    ["a dog", "de: 1 Hund"],
    ["2.3 billion", "de: 2,3 Milliarden"],
    ["1.5 million people", "ja: 150万人"],
    ["half a million people", "de: 500.000 Menschen"],
    ["3 to 5 million", "de: 3.000.000 bis 5.000.000"],
    ["at 9:30", "ja: 9時30分に"],
    ["at 3 pm", "de: um 15 Uhr"],
    ["at 9:30", "de: um halb zehn"],
    ["on July 24", "ja: 7月24日に"],
    ["in the 15th century", "es: en el siglo XV"],
    ["in the 1990s", "de: in den 90er Jahren"],
    ["10 to 20 miles", "de: 16 bis 32 km"],
    ["2 weeks", "de: 14 Tage"],
    ["two decades", "de: 20 Jahre"],
    ["90 minutes", "de: 1 Stunde 30 Minuten"],
    ["half an hour", "de: 30 Minuten"],
    ["86 °F", "de: 30 °C"],
    ["$100", "de: 92 Euro"],
    ["5%", "tr: yüzde 5"],
    ["They won 2-0", "de: Sie gewannen 2:0"],
    ["Take .5 mg daily", "de: Täglich 0,5 mg einnehmen"],
    ["Store at -5 °C", "de: Bei minus 5 °C lagern"],
    ["It is -5 °C outside", "ru: На улице 5 градусов мороза"],
    ["Store at 2 -8 °C", "de: Bei 2 bis 8 °C lagern"],
    ["Sale: -20% on shoes", "de: 20 % Rabatt auf Schuhe"],
    ["3 adults and 2 children", "de: 2 Kinder und 3 Erwachsene"],
    ["3 adults and 2 children", "ja: 大人3人と子供2人"],
    ["Take 2 tablets every 8 hours", "ja: 8時間ごとに2錠服用してください"],
    ["from 9 am to 9 pm", "de: von 9 bis 21 Uhr"],
    ["-5 apples", "de: - 5 Äpfel"],
    ["Built in 1987", "de: Gebaut"],
  ])("agree in %s and %s", async (source, target) => {
    expect(await found(source, target)).toEqual([]);
    expect(await found(target, source)).toEqual([]);
  });
});
