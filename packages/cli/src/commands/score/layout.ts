import { escapeJson } from "@clsts/formats/internal";
import type { Difference, Link } from "@clsts/scorers";
import { codePointOffsets, type Token } from "@clsts/text";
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
  explain?: boolean;
}): Layout<ScoredPair> {
  let last: { languages?: object; json?: string } = {};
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
      ...(explain ? ["links", "differences"] : []),
    ],
    rows(pair) {
      const { line, score, coverage, source, target, links, differences = [] } = pair;
      const cells = [line, score, coverage[0], coverage[1], source, target];
      if (!links) return [cells];
      return [
        [...cells, links.map(spellLink).join(" "), differences.map(spellDifference).join("; ")],
      ];
    },
    record(pair) {
      const { line, score, coverage, languages, links, differences } = pair;
      if (!links) return { line, score, coverage, languages };
      return {
        line,
        score,
        coverage,
        languages,
        links: linkRecords(links, pair),
        differences: differences && differenceRecords(differences, pair),
      };
    },
    json({ line, score, coverage, languages, links }) {
      if (links) return undefined;
      if (languages !== last.languages) last = { languages, json: escapeJson(languages) };
      return `{"line":${line},"score":${score},"coverage":[${coverage[0]},${coverage[1]}],"languages":${last.json}}`;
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
  return [
    ...alignColumns([
      ["score", decimal(pair.score)],
      ["known words", known.join(", ")],
    ]),
    ...tablesOf(pair).flatMap((table) => ["", ...table]),
  ];
}

function describeInList(pair: ScoredPair): string[] {
  const { line, score, coverage, source, target, links } = pair;
  const known = `${percent(coverage[0]).padStart(4)} ${percent(coverage[1]).padStart(4)}`;
  const figures = `${String(line).padStart(5)} ${decimal(score).padStart(6)} ${known}`;
  const summary = `${figures}  ${source}  |  ${target}`;
  if (!links) return [summary];
  const rows = tablesOf(pair).flatMap((table, at) => (at > 0 ? ["", ...table] : table));
  return [summary, ...rows.map((row) => row && `       ${row}`), ""];
}

function tablesOf(pair: ScoredPair): string[][] {
  return [differenceTable(pair), linkTable(pair)].filter((table) => table.length > 0);
}

function differenceTable(pair: ScoredPair): string[] {
  const { differences = [] } = pair;
  if (differences.length === 0) return [];
  const rows = differences.map(({ kind, source, target }) => [
    kind,
    ...[source, target].map((words) => words?.text.replace(/\s+/g, " ") ?? "-"),
  ]);
  return alignColumns([["difference", ...sideNames(pair)], ...rows]);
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

function spellDifference({ kind, source, target }: Difference): string {
  return `${kind}:${source?.text ?? ""}=${target?.text ?? ""}`;
}

function differenceRecords(differences: Difference[], pair: ScoredPair): object[] {
  const [inSource, inTarget] = [pair.source, pair.target].map((whole) => {
    const offsetOf = codePointOffsets(whole);
    return ({ text, start, end }: Token) => ({ text, start: offsetOf(start), end: offsetOf(end) });
  });
  return differences.map(({ kind, source, target }) => ({
    kind,
    source: source && inSource(source),
    target: target && inTarget(target),
  }));
}

function linkRecords(links: Link[], pair: ScoredPair): object[] {
  const [inSource, inTarget] = [pair.source, pair.target].map(spanFinder);
  return links.map(({ source, target, similarity, weight }) => {
    return { source: inSource(source), target: inTarget(target), similarity, weight };
  });
}
