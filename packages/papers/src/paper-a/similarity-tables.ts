import type { ResultTable } from "@clsts/eval";
import { greedy, mean, optimal, type Scorer, weighted } from "@clsts/scorers";
import { type PaperAResults, PIPELINES, type Pipeline, STUDY_SIZES } from "./experiments.js";
import { correlationCells, differenceCells, percent } from "./figures.js";
import type { RatedSet } from "./measure.js";
import { publishedPearson } from "./published.js";

type System = readonly [Pipeline, Scorer];

export function similarityTable(results: PaperAResults): ResultTable {
  return {
    title: "Pearson ×100, with 95% bootstrap intervals",
    columns: [
      { heading: "Set" },
      { heading: "Scorer" },
      { heading: "Published", digits: 1 },
      { heading: "Replica", digits: 1 },
      { heading: "Scored by replica" },
      { heading: "Packs", digits: 1 },
      { heading: "Scored by packs" },
    ],
    rows: results.sets.flatMap((set) =>
      results.scorers.map((scorer) => [
        labelOf(set),
        scorer.name,
        publishedPearson(set.name, scorer, set.language) ?? "",
        ...PIPELINES.flatMap((pipeline) =>
          correlationCells(set, scoresOf(results, set, [pipeline, scorer])),
        ),
      ]),
    ),
    notes: ["The replica is the paper's pipeline on raw vectors."],
  };
}

export function coverageTable({ sets, languages }: PaperAResults): ResultTable {
  const sides = PIPELINES.flatMap((pipeline) => [`${pipeline}, first`, `${pipeline}, second`]);
  return {
    title: "Known words in the first and second texts, %",
    columns: [
      { heading: "Set" },
      { heading: "Pairs" },
      ...sides.map((side) => ({ heading: side[0].toUpperCase() + side.slice(1), digits: 1 })),
    ],
    rows: sets.map((set) => [
      labelOf(set),
      set.pairs.length,
      ...PIPELINES.flatMap((pipeline) => {
        const shares = languages.get(set.language)?.[pipeline]?.sets.get(set)?.knownWords;
        return shares?.map(percent) ?? [null, null];
      }),
    ]),
  };
}

/** The paper's claims for `optimal`, then `weighted` against it and against each added scorer. */
export function significanceTable(results: PaperAResults): ResultTable {
  const builtIn = [optimal, greedy, mean, weighted];
  const added = results.scorers.filter((scorer) => !builtIn.includes(scorer));
  const claimed: System = ["replica", optimal];
  const standard: System = ["packs", weighted];
  const contests: System[][] = [
    [claimed, ["replica", greedy]],
    [claimed, ["replica", mean]],
    [standard, claimed],
    [standard, ["packs", optimal]],
    ...added.map((scorer): System[] => [["packs", scorer], standard]),
  ];
  return {
    title: "Differences in Pearson ×100, by the paired bootstrap (1,000 samples, α = 0.05)",
    columns: [
      { heading: "Set" },
      { heading: "Comparison" },
      { heading: "Difference", digits: 1 },
      { heading: "Pairs" },
      { heading: "p", digits: 3 },
      { heading: "Significant" },
    ],
    rows: results.sets.flatMap((set) =>
      contests.map((systems) => {
        const [first, second] = systems.map((system) => scoresOf(results, set, system));
        return [
          labelOf(set),
          systems.map(([pipeline, { name }]) => `${pipeline} ${name}`).join(" − "),
          ...(first && second ? differenceCells(set, first, second) : [null, null, null, null]),
        ];
      }),
    ),
  };
}

export function dictionarySizeTable({ sets, languages }: PaperAResults): ResultTable {
  return {
    title: "Pearson ×100 of the replica's optimal, by the number of dictionary pairs",
    columns: [
      { heading: "Set" },
      ...STUDY_SIZES.map((size) => ({ heading: size.toLocaleString("en"), digits: 1 })),
    ],
    rows: sets
      .filter((set) => set.language !== "en")
      .map((set) => [
        labelOf(set),
        ...STUDY_SIZES.map((size) => {
          const trial = languages.get(set.language)?.study.find(({ pairs }) => pairs === size);
          return correlationCells(set, trial?.sets.get(set)?.scores.get(optimal))[0];
        }),
      ]),
  };
}

function scoresOf({ languages }: PaperAResults, set: RatedSet, [pipeline, scorer]: System) {
  return languages.get(set.language)?.[pipeline]?.sets.get(set)?.scores.get(scorer);
}

function labelOf({ name, language }: RatedSet): string {
  return `${name} ${language}-en`;
}
