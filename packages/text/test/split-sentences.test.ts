import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "../src/index.js";

const split = (text: string, language?: string) =>
  splitSentences(text, { language }).map((sentence) => sentence.text);

test.each([
  ["en", "Mr. J. R. Smith paid $3.50 at 5 p.m. on Jan. 3.|He left the U.S.|The U.S. Army did not."],
  ["en", '"Why?" she asked.|"Go home."|No.|See No. 5, e.g. Paris.|He has MS.|Doctors help.'],
  ["en", "It was built in 1900.[3]|Wait... what?|(Nobody knew.)|iPhones sell."],
  ["de", "Am 3. Oktober kam Dr. Weiß, z. B. Montag.|Er wurde 3.|Dann sagte er: „Gut.“|»Ja.«|Ende."],
  ["es", "La Sra. Gómez vive en EE. UU. desde 2001.|¿Por qué?|¡Nadie lo sabe!"],
  ["fi", "Hän syntyi 3. toukokuuta esim. Turussa.|Se oli hyvä."],
  ["fr", "M. Dupont a dit : « Non. »|« Pourquoi ? » demanda Mme. Roy.|Il roule à 90 km/h.|Rien !"],
  ["hr", "Rođen je 5. 6. 1990. godine, npr. Ivan.|On je tu."],
  ["it", "Il dott. Rossi è a pag. 4.|Poi esce."],
  ["nl", "Dhr. Jansen bezocht o.a. Parijs.|Het regende."],
  ["pl", "Mieszka przy ul. Długiej, m.in. Jan.|To wszystko."],
  ["pt-BR", "O Sr. Silva mora na Av. Paulista.|Ele saiu."],
  ["ro", "Dl. Pop stă pe str. Mare, nr. 4.|El pleacă."],
  ["ru", "А. С. Пушкин жил в г. Москве в 1830 г.|Он писал.|— Да? — спросил он."],
  [undefined, "Sra. Gómez kam am 3. Mai.|Prof. Li blieb."],
])("sentences in %s end where they should: %s", (language, marked) => {
  expect(split(marked.replaceAll("|", " "), language)).toEqual(marked.split("|"));
});

test("Chinese sentences need no space between them", () => {
  expect(split("下雨了。你好吗？好")).toEqual(["下雨了。", "你好吗？", "好"]);
});

test("a wrapped line continues its sentence, and a heading or a blank line ends one", () => {
  const wrapped = "Der alte Mann ging jeden Morgen in das\r\nHaus am See.";
  expect(split(`Kapitel 1\r\n${wrapped} Ohne Punkt\r\n\r\nneu`, "de")).toEqual([
    "Kapitel 1",
    wrapped,
    "Ohne Punkt",
    "neu",
  ]);
});

test("each item of a list is a sentence, with its marker", () => {
  const lines = ["Do this:", "1. Wash it", "2. Dry it", "- one thing", "- another"];
  expect(split(lines.join("\n"))).toEqual(lines);
});

test("sentences are slices, in order, that leave out only white space", () => {
  const unit = fc.constantFrom(...'aZ3.!?。"» \n\r\u2029-😀', "Dr", ". ");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
      let reached = 0;
      for (const { text: sentence, start, end } of splitSentences(text)) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(text.slice(reached, start).trim()).toBe("");
        expect(text.slice(start, end).trim()).toBe(sentence);
        expect(sentence).not.toBe("");
        reached = end;
      }
      expect(text.slice(reached).trim()).toBe("");
    }),
  );
});

test.each([".", "A. ", " ", "\r", "a\n", '."'])("a long run of %j does not stall it", (unit) => {
  expect(split(`A ${unit.repeat(30_000)}`)).toHaveLength(1);
});
