import {
  type Direction,
  directionOf,
  escapeXml,
  isolated,
  textAttributes,
} from "@clsts/formats/internal";
import type { SecondOpinion } from "@clsts/scorers";
import { unwrap } from "@clsts/text/internal";
import type { TextSpan } from "../passages/fragments.js";
import type { PlagiarismReport, ReportedPassage } from "../passages/report-passages.js";
import {
  CAVEAT,
  describePlace,
  type Finding,
  findingsOf,
  type Place,
  summarize,
  tagOf,
} from "./findings.js";
import { STYLE } from "./plagiarism-style.js";

const LEGEND =
  "A score of 1 means the same words, and most translations get 0.5 to 0.8. Sentences in italics have no counterpart. A quoted passage is underlined in the whole text, not highlighted.";

/** The report as one page, with no script and nothing to fetch. */
export function plagiarismHtml(report: PlagiarismReport): string {
  return [...pieces(report)].join("");
}

function* pieces(report: PlagiarismReport): Generator<string> {
  const { suspect, sources, passages } = report;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Matching passages in ${escapeXml(suspect.name)}</title>
<style>${STYLE}</style>
<h1>Matching passages in ${isolated(suspect.name)}</h1>
<p>${summarize(report)}</p>
`;
  if (passages.length > 0) yield `<p class="note">${CAVEAT} ${LEGEND}</p>\n`;
  for (const [index, finding] of findingsOf(report).entries()) {
    yield section(index + 1, finding, rows(passages[index], report));
  }
  yield `<h2>The whole text</h2>\n<div class="document" lang="${escapeXml(tagOf(suspect))}">`;
  yield* markedText(report);
  yield "</div>\n";
  const compared = sources.flatMap(({ name, language }) =>
    language === null ? [] : `${isolated(name)} (${escapeXml(language)})`,
  );
  const skipped = sources.flatMap(({ name, language }) =>
    language === null ? isolated(name) : [],
  );
  yield fileList("Sources compared", compared);
  if (skipped.length > 0) yield fileList("Not compared", skipped);
  yield "</html>\n";
}

function section(number: number, finding: Finding, body: string) {
  const { suspect, source, score, evidence, quoted, secondOpinion } = finding;
  const heading = (place: Place) =>
    `<div><b>${isolated(place.file)}</b><small>${escapeXml(describePlace(place))}</small></div>`;
  const figures = `${quoted ? "quoted · " : ""}score ${score.toFixed(2)} · evidence ${evidence.toFixed(1)}${describeOpinion(secondOpinion)}`;
  return `<h2 id="passage-${number}">Passage ${number} <small>${figures} · <a href="#context-${number}">in context</a></small></h2>
<div class="passage">
<div class="row head">${heading(suspect)}${heading(source)}<small>Score</small></div>
${body}</div>
`;
}

function describeOpinion(opinion?: SecondOpinion): string {
  if (!opinion) return "";
  return ` · second opinion of ${isolated(opinion.scorer)} ${opinion.score?.toFixed(2) ?? "none"}`;
}

/** A row for each pair, and one for whatever stands between two pairs. */
function rows({ pairs, source }: ReportedPassage, { suspect, sources }: PlagiarismReport): string {
  const documents = { suspect, source: sources[source.index] };
  const sides = ["suspect", "source"] as const;
  const cells = (texts: string[]) =>
    sides
      .map(
        (side, at) =>
          `<div ${textAttributes(texts[at], tagOf(documents[side]))}>${escapeXml(unwrap(texts[at]))}</div>`,
      )
      .join("");
  return pairs
    .map((pair, index) => {
      const texts = sides.map((side) =>
        documents[side].text.slice(pair[side].start, pair[side].end),
      );
      const matched = `<div class="row">${cells(texts)}<small>${pair.score.toFixed(2)}${pair.quoted ? "<br>quoted" : ""}</small></div>\n`;
      if (index === 0) return matched;
      const gaps = sides.map((side) =>
        documents[side].text.slice(pairs[index - 1][side].end, pair[side].start).trim(),
      );
      return gaps.some(Boolean)
        ? `<div class="row unmatched">${cells(gaps)}</div>\n${matched}`
        : matched;
    })
    .join("");
}

/** The suspect in blocks of one direction. A passage is marked in each block that it reaches. */
function* markedText({ suspect, passages }: PlagiarismReport): Generator<string> {
  const { text } = suspect;
  let index = 0;
  for (const block of blocksByDirection(text, tagOf(suspect))) {
    yield `<div dir="${block.direction}">`;
    let reached = block.start;
    for (; index < passages.length && passages[index].suspect.start < block.end; index++) {
      const { start, end } = passages[index].suspect;
      const [from, to] = [Math.max(start, block.start), Math.min(end, block.end)];
      const number = index + 1;
      const mark = passages[index].quoted ? 'mark class="quoted"' : "mark";
      yield escapeXml(text.slice(reached, from));
      yield from === start
        ? `<${mark} id="context-${number}"><a href="#passage-${number}">[${number}]</a>`
        : `<${mark}>`;
      yield `${escapeXml(text.slice(from, to))}</mark>`;
      reached = to;
      if (to < end) break;
    }
    yield `${escapeXml(text.slice(reached, block.end))}</div>`;
  }
}

/** Runs of lines. One without a letter stays with those before it. */
function blocksByDirection(text: string, language: string) {
  const blocks: (TextSpan & { direction: Direction })[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]*(?:[\r\n]+|$)/g)) {
    const last = blocks.at(-1);
    const direction = last && !/\p{L}/u.test(line) ? last.direction : directionOf(line, language);
    const start = last?.direction === direction ? (blocks.pop()?.start ?? index) : index;
    blocks.push({ start, end: index + line.length, direction });
  }
  return blocks;
}

/** The items are HTML. */
function fileList(heading: string, items: readonly string[]): string {
  return `<h2>${heading}</h2>\n<ul>\n${items.map((item) => `<li>${item}</li>\n`).join("")}</ul>\n`;
}
