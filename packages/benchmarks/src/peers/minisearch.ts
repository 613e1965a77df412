// Usage: npm run keyword-search [-- DATA]
// MiniSearch's P@1, with its default options, in the four settings of .ci/index.test.ts.
import { join } from "node:path";
import MiniSearch from "minisearch";
import { readLines, readRows } from "../inputs/lines.js";
import { figure } from "../markdown/tables.js";
import { DEFAULT_DATA } from "../repository.js";

const LANGUAGES = "en ar de el es hi ru th tr vi zh".split(" ");
const ASKED_IN = ["de", "es", "ru"];

interface Entry {
  readonly id: string;
  readonly text: string;
}

const folder = join(process.argv[2] ?? DEFAULT_DATA, "retrieval");
const rowsOf = (name: string) => readRows(join(folder, `xquad/${name}.tsv`));
const questions = ASKED_IN.flatMap((language) => rowsOf(`questions.${language}`));

/** `idOf` names the entry that has a paragraph. */
function report(setting: string, entries: Entry[], idOf = (paragraph: string) => paragraph): void {
  const index = new MiniSearch<Entry>({ fields: ["text"] });
  index.addAll(entries);
  const right = questions.filter(
    ([paragraph, text]) => index.search(text)[0]?.id === idOf(paragraph),
  );
  console.log(`${setting}\t${figure((100 * right.length) / questions.length)}`);
}

const versions = LANGUAGES.map((language) =>
  rowsOf(`paragraphs.${language}`).map(([, text], at) => ({ id: `${at + 1}`, text })),
);
const [english] = versions;
const ted = readLines(join(folder, "ted/de-en.en")).map((text, at) => ({ id: `ted ${at}`, text }));
const rows = rowsOf("paragraphs.en");
const articles = [...new Set(rows.map(([id]) => id))].map((id) => ({
  id,
  text: rows.flatMap(([article, text]) => (article === id ? text : [])).join("\n\n"),
}));

report("English paragraphs", english);
report("Among TED's lines", [...english, ...ted]);
report(
  "Spread over 11 languages",
  english.map((_, at) => versions[at % versions.length][at]),
);
report(
  "Whole articles among TED's lines",
  [...articles, ...ted],
  (paragraph) => rows[Number(paragraph) - 1][0],
);
