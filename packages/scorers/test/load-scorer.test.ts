import { expect, test } from "vitest";
import { greedy, loadScorer, mean, meaning, optimal, weighted } from "../src/index.js";
import { spanish } from "./languages.js";

const plugins = (...names: string[]) =>
  names.map((name) => new URL(`fixtures/${name}.js`, import.meta.url).href);

test("built-in scorers load by name, and weighted is the default", async () => {
  for (const scorer of [weighted, optimal, greedy, mean]) {
    expect(await loadScorer({ name: scorer.name })).toBe(scorer);
  }
  expect(await loadScorer()).toBe(meaning);
});

test("of several scorers in plugins, one has to be named", async () => {
  await expect(loadScorer({ plugins: plugins("list") })).rejects.toThrow("to use: two, greedy");
});

test.each([
  ["a plugin's only scorer needs no name", { plugins: plugins("one") }, 1],
  ["a name chooses among plugins", { plugins: plugins("one", "list"), name: "two" }, 2],
  ["a plugin replaces a built-in scorer", { plugins: plugins("list"), name: "greedy" }, 3],
  ["a factory works without options", { plugins: plugins("factory") }, 4],
  ["a factory gets the options", { plugins: plugins("factory"), options: { value: 5 } }, 5],
])("%s", async (_, request, score) => {
  const text = spanish.encode("perro");
  expect((await loadScorer(request)).score(text, text)).toBe(score);
});

test.each([
  [
    "CLSTS_UNKNOWN_SCORER",
    /"best".*one, meaning, weighted, optimal/,
    { name: "best", plugins: plugins("one") },
  ],
  ["CLSTS_UNKNOWN_SCORER", /"constructor"/, { name: "constructor" }],
  ["CLSTS_INVALID_OPTION", /"meaning" takes no options.*"power"/, { options: { power: 2 } }],
  ["CLSTS_INVALID_PLUGIN", /absent.js did not load/, { plugins: plugins("absent") }],
  ["CLSTS_INVALID_PLUGIN", /throwing.js .*broken on import/, { plugins: plugins("throwing") }],
  ["CLSTS_INVALID_PLUGIN", /no-scorer.js exports no scorer/, { plugins: plugins("no-scorer") }],
])("a bad request gives %s and %s", async (code, pattern, request) => {
  const message = expect.stringMatching(pattern);
  await expect(loadScorer(request)).rejects.toMatchObject({ code, message });
});
