import type { Link } from "@clsts/scorers";
import { alignColumns, decimal, percent } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import { spanFinder } from "../../output/spans.js";
import type { ScoredPair } from "../../scoring/score-pairs.js";

/** `alone` is for the one pair of `score A B`, whose texts the reader has just typed. */
export function scoreLayout({
  alone,
  explain,
}: {
  alone: boolean;
  explain: boolean;
}): Layout<ScoredPair> {
  return {
    heading: alone ? undefined : " line  score     known  texts",
    text: alone ? describeAlone : describeInList,
    columns: [
      "line",
      "score",
      "source_coverage",
      "target_coverage",
      "source",
      "target",
      ...(explain ? ["links"] : []),
    ],
    rows(pair) {
      const { line, score, coverage, source, target, links } = pair;
      const cells = [line, score, ...coverage, source, target];
      return [links ? [...cells, links.map(spellLink).join(" ")] : cells];
    },
    record(pair) {
      const { line, score, coverage, languages, links } = pair;
      return { line, score, coverage, languages, links: links && linkRecords(links, pair) };
    },
  };
}

/** A vector file states no language, so its tag is "und", which would read as a word. */
function sideNames({ languages }: ScoredPair): string[] {
  return languages.map((tag, side) =>
    tag === null || tag === "und" ? ["source", "target"][side] : tag,
  );
}

function describeAlone(pair: ScoredPair): string[] {
  const known = sideNames(pair).map((name, side) => `${name} ${percent(pair.coverage[side])}`);
  const table = linkTable(pair);
  return [
    ...alignColumns([
      ["score", decimal(pair.score)],
      ["known words", known.join(", ")],
    ]),
    ...(table.length > 0 ? ["", ...table] : []),
  ];
}

function describeInList(pair: ScoredPair): string[] {
  const { line, score, coverage, source, target, links } = pair;
  const figures = [
    decimal(score).padStart(6),
    ...coverage.map((share) => percent(share).padStart(4)),
  ];
  const summary = `${String(line).padStart(5)} ${figures.join(" ")}  ${source}  |  ${target}`;
  return links ? [summary, ...linkTable(pair).map((row) => `       ${row}`), ""] : [summary];
}

function linkTable(pair: ScoredPair): string[] {
  const { links = [] } = pair;
  if (links.length === 0) return [];
  const rows = links
    .toSorted((a, b) => a.source.start - b.source.start || a.target.start - b.target.start)
    .map(({ source, target, similarity, weight }) => [
      source.text,
      target.text,
      decimal(similarity).padStart("similarity".length),
      decimal(weight).padStart("weight".length),
    ]);
  return alignColumns([[...sideNames(pair), "similarity", "weight"], ...rows]);
}

function spellLink({ source, target, similarity }: Link): string {
  return `${source.text}=${target.text}:${decimal(similarity)}`;
}

function linkRecords(links: Link[], pair: ScoredPair): object[] {
  const [inSource, inTarget] = [pair.source, pair.target].map(spanFinder);
  return links.map(({ source, target, similarity, weight }) => {
    return { source: inSource(source), target: inTarget(target), similarity, weight };
  });
}
