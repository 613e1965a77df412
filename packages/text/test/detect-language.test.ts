import { expect, test } from "vitest";
import { detectLanguage } from "../src/index.js";

const PORTUGUESE = "O cachorro não está dormindo porque as crianças fazem muito barulho";

test.each([
  ["en", "The dog is asleep on the couch"],
  ["es", "El perro duerme en el sofá"],
  ["de", "Der Hund schläft auf dem Sofa".normalize("NFD")],
  ["ru", "Собака спит на диване"],
])("a short sentence in %s is recognised among candidates", async (language, text) => {
  const candidates = ["en", "es", "de", "ru"];
  expect(await detectLanguage(text, { candidates })).toMatchObject({ language });
});

test("a longer sentence is recognised among all languages", async () => {
  expect(await detectLanguage(PORTUGUESE)).toEqual({ language: "pt", reliable: true });
});

test("a candidate matches by its language and is returned as given", async () => {
  const detection = await detectLanguage(PORTUGUESE, { candidates: ["es", "PT-br"] });
  expect(detection).toEqual({ language: "PT-br", reliable: true });
});

test("the best candidate is unreliable when another language fits better", async () => {
  const detection = await detectLanguage(PORTUGUESE, { candidates: ["es", "de"] });
  expect(detection).toEqual({ language: "es", reliable: false });
});

test("there is no answer without letters or without a known candidate", async () => {
  expect(await detectLanguage("")).toBeNull();
  expect(await detectLanguage("12 + 3 🙂")).toBeNull();
  expect(await detectLanguage(PORTUGUESE, { candidates: ["xh"] })).toBeNull();
});
