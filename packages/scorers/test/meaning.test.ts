import { readFileSync } from "node:fs";
import { parsePack } from "@clsts/vectors";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkConformance } from "../src/conformance/index.js";
import { createEncoder, differences, meaning, weighted } from "../src/index.js";

const [de, en, es] = ["de", "en", "es"].map((tag) => {
  const file = new URL(`../../lang-${tag}/${tag}.pack`, import.meta.url);
  const encoder = createEncoder(parsePack(readFileSync(file)));
  return (text) => encoder.encode([text])[0];
});
const textsOf = (words) =>
  fc
    .array(fc.constantFrom(...words.split(" ")), { minLength: 1, maxLength: 12 })
    .map((list) => list.join(" "));
const german = textsOf("der Hund Katze ist nicht groß klein zwei 3 Berlin spielt Gitarre xqzt");
const english = textsOf("the dog cat is not big small two 4 Paris plays football xqzt");
const found = (source, target) =>
  differences(source, target).map(({ kind, source, target }) => [kind, source?.text, target?.text]);

describe("meaning", () => {
  test("keeps the rules of a scorer", () => {
    expect(checkConformance(meaning)).toEqual([]);
  });

  test("is weighted lowered, and the sum of its links", () => {
    fc.assert(
      fc.property(german.map(de), english.map(en), (source, target) => {
        const [score, plain] = [meaning.score(source, target), weighted.score(source, target)];
        fc.pre(plain !== null);
        const links = meaning.explain(source, target);
        expect(score).toBeLessThanOrEqual(plain);
        expect(meaning.fromWeighted.lower(plain, source, target).score).toBe(score);
        expect(links.reduce((sum, link) => sum + link.weight * link.similarity, 0)).toBeCloseTo(
          score,
          6,
        );
      }),
    );
  });

  test("stays under the bound that exact search prunes by", () => {
    fc.assert(
      fc.property(german.map(de), english.map(en), (source, target) => {
        const gains = meaning.similarities(source, target);
        const bound = meaning.relaxation.tighten(gains, source, target, 0);
        expect(meaning.score(source, target) ?? 0).toBeLessThanOrEqual(bound + 1e-6);
      }),
    );
  });

  test("finds nothing between a text and itself", () => {
    fc.assert(
      fc.property(english.map(en), (text) => {
        expect(meaning.score(text, text)).toBe(weighted.score(text, text));
        expect(differences(text, text)).toEqual([]);
      }),
    );
  });

  test.each([
    ["Die Karte ist nicht gültig", "The card is not valid", "The card is valid"],
    ["Benachrichtigungen deaktivieren", "Disable notifications", "Enable notifications"],
    ["Die Tür ist offen", "The door is open", "The door is closed"],
    ["Ich habe drei Kinder", "I have three children", "I have four children"],
  ])("puts the contradiction of %s far under its translation", (text, right, wrong) => {
    const score = meaning.score(de(text), en(right));
    expect(score).toBeCloseTo(weighted.score(de(text), en(right)), 1);
    expect(score - meaning.score(de(text), en(wrong))).toBeGreaterThan(0.25);
  });

  test("takes a long text for a contradiction only if it says nearly the same", () => {
    const source = de(
      "Wir haben gestern nicht mit den Kindern im Garten gespielt, weil es den ganzen Tag geregnet hat",
    );
    const [near, far] = [
      "We played with the children in the garden yesterday, because it rained all day",
      "We talked with the children about the exam, because it is the last one of the year",
    ].map(en);
    const contradictionOf = (target) =>
      meaning.fromWeighted.lower(weighted.score(source, target), source, target).contradiction;
    expect([near, far].map(contradictionOf)).toEqual([1, 0]);
    expect(found(source, far)).toEqual([["negation", "nicht", undefined]]);
  });

  test("lowers a sentence in which other things happen", () => {
    const pair = [
      de("Ein Mann spielt auf der Straße Gitarre"),
      en("A man is cooking rice in the street"),
    ];
    expect(meaning.score(...pair)).toBeLessThan(weighted.score(...pair) - 0.03);
  });

  test("tells a word of the same kind from a synonym", () => {
    const source = es("Un niño juega con un perro");
    const loss = (text) => weighted.score(source, en(text)) - meaning.score(source, en(text));
    expect(loss("A kid plays with a dog")).toBeLessThan(0.01);
    expect(loss("A kid plays with a cat")).toBeGreaterThan(0.25);
  });

  test("lowers a sentence for what it leaves out, alike from either side", () => {
    const whole = de("Eine Frau mit rotem Hut kauft auf dem Markt frisches Gemüse");
    const part = en("A woman with a hat");
    expect(meaning.score(whole, part)).toBeLessThan(weighted.score(whole, part) - 0.03);
    expect(meaning.score(part, whole)).toBeCloseTo(meaning.score(whole, part), 6);
  });

  test("charges nothing for missing words in a space that it did not learn", () => {
    const pair = [de("Ein Mann spielt auf der Straße Gitarre"), en("A man is cooking rice")].map(
      ({ tokens, words }) => ({ tokens, words: words.map((word) => ({ ...word, space: "own" })) }),
    );
    expect(meaning.score(...pair)).toBe(weighted.score(...pair));
  });

  test("leaves a short idiom its score", () => {
    const pair = [es("Te amo"), en("I love you")];
    expect(meaning.score(...pair)).toBe(weighted.score(...pair));
  });

  test("takes no answer for a contradiction of its question", () => {
    expect(found(de("Ist die Karte gültig?"), en("The card is not valid."))).toEqual([]);
  });
});

describe("omissions", () => {
  const full = de("Speichere die Datei. Alle Änderungen gehen sonst verloren.");
  const dropped = "Alle Änderungen gehen sonst verloren";

  test("are a whole span, and an addition from the other side", () => {
    expect(found(full, en("Save the file."))).toEqual([["omission", dropped, undefined]]);
    expect(found(en("Save the file."), full)).toEqual([["addition", undefined, dropped]]);
  });

  test("are not found in a compound", () => {
    const source = de("Die Krankenversicherung zahlt den Zahnarzt");
    expect(found(source, en("The health insurance pays the dentist"))).toEqual([]);
  });
});

describe("names", () => {
  test.each([
    ["Peter lives in Berlin", [["name", "Maria", "Peter"]]],
    ["Maria lives in Paris", [["name", "Berlin", "Paris"]]],
    ["Mary lives in Berlin", []],
  ])("in %s", (text, expected) => {
    expect(found(de("Maria wohnt in Berlin"), en(text))).toEqual(expected);
  });

  test("are not German nouns", () => {
    expect(found(de("Maria kauft ein Haus"), en("Maria buys a Porsche")).flat()).not.toContain(
      "name",
    );
  });
});
