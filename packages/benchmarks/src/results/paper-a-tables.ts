// Condenses the JSON of `clsts eval paper-a`.
import { formatTable, type ResultCell, type ResultTable } from "@clsts/eval";
import { learningCurvePlot } from "@clsts/eval/internal";
import { benchmarkError } from "../errors.js";
import { figure, markdownTable, NOT_MEASURED, withInterval } from "../markdown/tables.js";

export type PaperA = Record<
  "similarity" | "coverage" | "significance" | "translation" | "simlex" | "dictionarySize",
  ResultTable
> &
  Partial<Record<"parallelSentences" | "plagiarism", ResultTable>>;

const PAPER_SCORERS = ["optimal", "greedy", "mean"];

/** The cell under `heading`, in the row that starts with `labels`. */
export function lookUp(table: ResultTable, heading: string, ...labels: string[]): ResultCell {
  const column = table.columns.findIndex((candidate) => candidate.heading === heading);
  if (column < 0) {
    throw benchmarkError(`eval paper-a printed no column "${heading}". Rebuild the command line.`);
  }
  const row = table.rows.find((cells) => labels.every((label, index) => cells[index] === label));
  return row?.[column] ?? null;
}

export function labelsOf({ rows }: ResultTable, column = 0): string[] {
  return [...new Set(rows.map((row) => String(row[column])))];
}

/** The paper's three scorers side by side in each cell, with and without the frequent words. */
export function scorersTable(all: PaperA, lessFrequent: PaperA): string {
  const rows = labelsOf(all.similarity).map((set) => {
    const cell = ({ similarity }: PaperA, heading: string) => {
      const figures = PAPER_SCORERS.map((name) => lookUp(similarity, heading, set, name));
      return figures.some((value) => value !== null && value !== "")
        ? figures.map(figure).join(" / ")
        : NOT_MEASURED;
    };
    const pipelines = (run: PaperA) => [cell(run, "Replica"), cell(run, "Packs")];
    return [set, cell(all, "Published"), ...pipelines(all), ...pipelines(lessFrequent)];
  });
  const header = ["Set", "Published", "Replica", "Packs", "Replica, less 100", "Packs, less 100"];
  return markdownTable(header, rows);
}

export function coverageTable(all: PaperA, lessFrequent: PaperA): string {
  const rows = labelsOf(all.coverage).map((set) => {
    const pairs = Number(lookUp(all.coverage, "Pairs", set));
    const known = (pipeline: string) =>
      ["first", "second"]
        .map((side) => figure(lookUp(all.coverage, `${pipeline}, ${side}`, set)))
        .join(" / ");
    const unscored = ({ similarity }: PaperA) => {
      const counts = labelsOf(similarity, 1)
        .flatMap((scorer) =>
          ["replica", "packs"].map((by) => lookUp(similarity, `Scored by ${by}`, set, scorer)),
        )
        .filter((count) => typeof count === "number");
      return `${pairs - Math.min(pairs, ...counts)}`;
    };
    const [replica, packs] = [known("Replica"), known("Packs")];
    return [set, `${pairs}`, replica, packs, unscored(all), unscored(lessFrequent)];
  });
  const header = ["Set", "Pairs", "Known, replica", "Known, packs", "Unscored", "Less 100"];
  return markdownTable(header, rows);
}

export function significanceTable({ significance }: PaperA): string {
  const comparisons = labelsOf(significance, 1);
  const rows = labelsOf(significance).map((set) => [
    set,
    ...comparisons.map((comparison) => {
      const at = (heading: string) => lookUp(significance, heading, set, comparison);
      const difference = figure(at("Difference"));
      return at("Significant") === "yes" ? `**${difference}**` : difference;
    }),
  ]);
  const headings = comparisons.map((name) => name.replace("packs weighted", "weighted"));
  return markdownTable(["Set", ...headings], rows);
}

export function translationTable({ translation }: PaperA): string {
  const rows = labelsOf(translation).map((language) => [
    language,
    ...["published", "replica", "packs"].map((system) => {
      const [p1, p5, tested] = ["P@1", "P@5", "Words tested"].map((heading) =>
        lookUp(translation, heading, language, system),
      );
      if (p1 === null) return NOT_MEASURED;
      return `${figure(p1)} / ${figure(p5)}${tested ? ` (${tested})` : ""}`;
    }),
  ]);
  return markdownTable(["Language", "Published", "Replica", "Packs"], rows);
}

export function simlexTable({ simlex }: PaperA): string {
  const rows = simlex.rows.map(([vectors, spearman, scored]) => [
    String(vectors),
    withInterval(spearman),
    String(scored ?? NOT_MEASURED),
  ]);
  return markdownTable(["Vectors", "Spearman", "Pairs scored"], rows);
}

export function dictionarySizeTable({ dictionarySize: { columns, rows } }: PaperA): string {
  return markdownTable(
    columns.map(({ heading }) => heading),
    rows.map((row) => row.map(figure)),
  );
}

export function dictionarySizePlot({ dictionarySize: { columns, rows } }: PaperA): string {
  const curves = rows.map((row) => ({
    name: String(row[0]),
    points: row.flatMap((cell, column) => {
      if (typeof cell !== "object" || cell === null) return [];
      return [{ size: Number(columns[column].heading.replaceAll(",", "")), ...cell }];
    }),
  }));
  return learningCurvePlot(curves, {
    title: "The replica's optimal scorer, by dictionary size",
    xLabel: "Dictionary pairs",
    yLabel: "Pearson ×100",
  });
}

/** One of paper A's experiments on a stand-in, with the title and notes that say that it is one. */
export function standInTable(table: ResultTable | undefined): string {
  return table ? formatTable(table, "markdown") : "Not measured.";
}
