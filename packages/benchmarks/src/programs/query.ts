// Usage: query.js GERMAN_PACK ENGLISH_PACK QUERIES CORPUS
// Indexes the corpus and warms up on the first sixth of the queries. Prints the others' times and best matches.
import { createEncoder } from "@clsts/scorers";
import { buildIndex, openIndex } from "@clsts/search";
import { readPack } from "@clsts/vectors/node";
import { readLines } from "../inputs/lines.js";

const files = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const [german, english] = packs.map((pack) => createEncoder(pack));
const [queries, corpus] = files.slice(2).map(readLines);

const start = performance.now();
const index = await openIndex(await buildIndex(corpus, { encoder: english }));
const indexing = (performance.now() - start) / 1000;

const answers = [];
for (const [query, line] of queries.entries()) {
  const asked = performance.now();
  const { matches } = await index.search([line], { from: german, top: 5 });
  answers.push({ query, milliseconds: performance.now() - asked, best: matches[0][0]?.index });
}
console.log(JSON.stringify({ indexing, answers: answers.slice(Math.floor(answers.length / 6)) }));
