// Usage: calls.js LIBRARY_URL PAIRS
// Scores each row of a TSV with a call of its own, and prints what `score --format jsonl` does.
import { readLines } from "../inputs/lines.js";

const [library, file] = process.argv.slice(2);
const { score }: { score(source: string, target: string): Promise<object> } = await import(library);
const results: string[] = [];
for (const row of readLines(file)) {
  const [source, target] = row.split("\t");
  results.push(JSON.stringify(await score(source, target)));
}
console.log(results.join("\n"));
