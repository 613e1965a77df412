// Usage: open-index.js GERMAN_PACK QUERIES INDEX
// Searches on one thread: all the queries to warm up, again on the clock, and then one at a time.
import { createBulkEncoder } from "@clsts/scorers";
import { openIndex } from "@clsts/search/node";
import { readPack } from "@clsts/vectors/node";
import { median } from "../harness/report.js";
import { readLines } from "../inputs/lines.js";

const [packFile, queryFile, indexFile] = process.argv.slice(2);
const from = createBulkEncoder(await readPack(packFile));
const queries = readLines(queryFile);

async function timed<Value>(work: () => Promise<Value>) {
  const start = performance.now();
  return { value: await work(), seconds: (performance.now() - start) / 1000 };
}

const { value: index, seconds: opening } = await timed(() => openIndex(indexFile));
const search = (lines: string[]) => timed(() => index.search(lines, { from, threads: 1 }));
await search(queries);
const { seconds } = await search(queries);
const singles = [];
for (const query of queries) singles.push(await search([query]));

const single = median(singles.map((run) => run.seconds));
const answers = singles.map(({ value }) => value.matches[0][0]?.index ?? -1);
console.log(JSON.stringify({ opening, seconds, single, answers }));
