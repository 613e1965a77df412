import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hasPack } from "@clsts/languages";
import { describe, expect, it } from "vitest";
import { createIndex, type IndexEntry, search } from "../src/index.js";
import { data } from "./evaluate.js";

const LANGUAGES = "en ar de el es hi ru th tr vi zh".split(" ");

const linesOf = (path: string) =>
  readFileSync(join(data, "retrieval", path), "utf8")
    .trimEnd()
    .split("\n");
const rowsOf = (name: string) => linesOf(`xquad/${name}.tsv`).map((row) => row.split("\t"));
const paragraphsIn = (language: string) =>
  rowsOf(`paragraphs.${language}`).map(([, text], at) => ({ id: at + 1, text }));

/** The mean P@1 of the German, Spanish and Russian questions. `idOf` names the entry of a paragraph. */
async function precision(
  entries: (string | IndexEntry)[],
  idOf = (paragraph: number): unknown => paragraph,
) {
  const questions = ["de", "es", "ru"].flatMap((language) => rowsOf(`questions.${language}`));
  const hits = await search(
    questions.map(([, text]) => text),
    entries,
  );
  const right = hits.filter(([best], at) => best?.id === idOf(Number(questions[at][0])));
  console.log(expect.getState().currentTestName, (right.length / questions.length).toFixed(4));
  return right.length / questions.length;
}

describe.skipIf(!existsSync(data))("XQuAD's questions find", () => {
  it("their English paragraphs", async () => {
    expect(await precision(paragraphsIn("en"))).toBeGreaterThanOrEqual(0.91);
  });

  it("those among TED's lines", async () => {
    expect(
      await precision([...paragraphsIn("en"), ...linesOf("ted/de-en.en")]),
    ).toBeGreaterThanOrEqual(0.87);
  });

  it("their paragraphs, spread over eleven languages", async () => {
    expect(LANGUAGES.filter((language) => !hasPack(language))).toEqual([]);
    const versions = LANGUAGES.map(paragraphsIn);
    const spread = versions[0].map((_, at) => versions[at % versions.length][at]);
    expect(await precision(spread)).toBeGreaterThanOrEqual(0.8);
  });

  it("their whole articles among TED's lines", async () => {
    const rows = rowsOf("paragraphs.en");
    const articles = [...new Set(rows.map(([id]) => id))].map((id) => ({
      id,
      text: rows.flatMap(([article, text]) => (article === id ? text : [])).join("\n\n"),
    }));
    const entries = [...articles, ...linesOf("ted/de-en.en")];
    expect(await precision(entries, (paragraph) => rows[paragraph - 1][0])).toBeGreaterThanOrEqual(
      0.92,
    );
  });
});

it.skipIf(!existsSync(data))(
  "no batch size is over half a point behind one query at a time",
  async () => {
    const [queries, corpus] = ["es", "en"].map((side) => linesOf(`tatoeba/es-en.${side}`));
    const index = await createIndex(corpus);
    const rights: number[] = [];
    for (const size of [1, 10, 50, 200, 1000]) {
      const batches = queries.flatMap((_, at) => (at % size ? [] : [queries.slice(at, at + size)]));
      const hits = (await Promise.all(batches.map((batch) => index.search(batch)))).flat();
      rights.push(hits.filter(([best], at) => best?.index === at).length);
    }
    console.log("Tatoeba es in batches of 1, 10, 50, 200 and 1,000", rights.join(" "));
    expect(Math.min(...rights)).toBeGreaterThanOrEqual(rights[0] - 5);
  },
);
