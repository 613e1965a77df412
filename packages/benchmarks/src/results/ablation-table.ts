import { evaluateSimilarity, precisionAtK } from "@clsts/eval";
import { createEncoder, weighted } from "@clsts/scorers";
import { search } from "@clsts/search";
import type { Pack } from "@clsts/vectors";
import { figure, markdownTable } from "../markdown/tables.js";
import { mean } from "./grid.js";
import { LEVERS, type Lever, squareWeights, withoutGuesses } from "./levers.js";
import type { TuningColumn, TuningSet } from "./tuning-sets.js";

type MakePack = (stage: string, language: string) => Promise<Pack>;

/** A row for each lever, with the mean of each column's sets. Each pack is asked for once. */
export async function ablationTable(
  columns: readonly TuningColumn[],
  makePack: MakePack,
): Promise<string> {
  const packs = new Map<string, Pack>();
  async function packOf({ stage, guesses }: Lever, language: string): Promise<Pack> {
    const key = `${stage}/${language}`;
    const pack = packs.get(key) ?? (await makePack(stage, language));
    packs.set(key, pack);
    return guesses ? pack : withoutGuesses(pack);
  }

  const rows: string[][] = [];
  for (const lever of LEVERS) {
    const row = [lever.label];
    for (const { sets } of columns) {
      const figures: number[] = [];
      for (const set of sets) {
        const pair = [await packOf(lever, set.language), await packOf(lever, "en")];
        figures.push(100 * (await measure(set, pair, lever)));
      }
      row.push(figure(mean(figures)));
    }
    rows.push(row);
  }
  return markdownTable(["Lever", ...columns.map(({ heading }) => heading)], rows);
}

/** Pearson for a rated set, and otherwise P@1. */
async function measure(set: TuningSet, [from, to]: Pack[], { roots }: Lever): Promise<number> {
  const sources = createEncoder(from).encode(set.sources);
  const targets = createEncoder(to).encode(set.targets);
  if (set.gold) {
    const scores = sources.map((source, pair) => weighted.score(source, targets[pair]));
    return evaluateSimilarity(scores, set.gold).pearson;
  }
  const [queries, corpus] = [sources, targets].map((side) => (roots ? side : squareWeights(side)));
  const { matches } = await search(queries, corpus);
  const rankings = matches.map((list) => list.map(({ index }) => index));
  return precisionAtK(rankings, 1);
}
