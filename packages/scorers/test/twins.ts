import { readFileSync } from "node:fs";
import { parsePack } from "@clsts/vectors";
import { startAppraisals } from "../src/bulk/appraising.js";
import { createBulkEncoder } from "../src/bulk/encoder.js";
import { appraise, negativityOfText } from "../src/differences/appraisal.js";
import { createEncoder, meaning } from "../src/index.js";
import { wordTable } from "../src/table/word-table.js";

export const packOf = (tag: string) =>
  parsePack(readFileSync(new URL(`../../lang-${tag}/${tag}.pack`, import.meta.url)));

/** Empties the table, so that it has room for other packs. */
export function startOver() {
  Object.assign(wordTable(), { capacity: 0 }).makeRoom();
}

function verdictOf(source, target) {
  return {
    score: meaning.score(source, target),
    lowered: meaning.fromWeighted.lower(0.8, source, target),
    appraisal: startAppraisals([source], [target])()[0] ?? appraise(source, target),
    negativities: [negativityOfText(source), negativityOfText(target)],
  };
}

/** What the kernels and their twins make of each pair, and how many pairs the kernels decided. */
export function judgeBothWays(from: string, to: string, pairs: readonly string[][]) {
  const packs = [packOf(from), packOf(to)];
  const [byKernels, byTwins] = [createBulkEncoder, createEncoder].map((create) =>
    packs.map(create),
  );
  const encode = (encoders, pair) => encoders.map((each, side) => each.encode([pair[side]])[0]);
  startOver();
  encode(byKernels, [" ".repeat(2000), " ".repeat(2000)]);
  let decided = 0;
  const found = pairs.map((pair) => {
    const [source, target] = encode(byKernels, pair);
    decided += Number(wordTable().bulk.judge.weigh(source, target) !== undefined);
    return { pair, ...verdictOf(source, target) };
  });
  const expected = pairs.map((pair) => ({ pair, ...verdictOf(...encode(byTwins, pair)) }));
  return { found, expected, decided };
}
