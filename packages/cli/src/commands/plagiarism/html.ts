// The report as one page, with no script and nothing to fetch.
import type { TranslatedPassage } from "@clsts/align";
import { escapeXml } from "@clsts/formats/internal";
import { STYLE } from "./html-style.js";
import {
  CAVEAT,
  describePlace,
  type Finding,
  findingsOf,
  type NamedDocument,
  type Place,
  type Report,
  summarize,
} from "./report.js";

export function* htmlReport(report: Report): Generator<string> {
  const { suspect, sources, skipped, passages, scorer } = report;
  const title = `Matching passages in ${escapeXml(suspect.file)}`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>${summarize(report)}</p>
`;
  if (passages.length > 0) {
    const scale =
      scorer === undefined
        ? "A score of 1 means the same words, and most translations get 0.5 to 0.8."
        : `The scores are those of the scorer ${escapeXml(scorer)}.`;
    yield `<p class="note">${CAVEAT} ${scale} Sentences in italics have no counterpart.</p>\n`;
  }
  for (const [index, finding] of findingsOf(report).entries()) {
    yield section(index + 1, finding, rows(passages[index], report));
  }
  yield `<h2>The whole text</h2>\n<div class="document" ${languageOf(suspect)}>`;
  yield* markedText(report);
  yield "</div>\n";
  yield fileList(
    "Sources compared",
    sources.map(({ file, encoder }) => `${file} (${encoder.language})`),
  );
  if (skipped.length > 0) yield fileList("Not compared", skipped);
  yield "</html>\n";
}

function section(number: number, { suspect, source, score, evidence }: Finding, body: string) {
  const heading = (place: Place) =>
    `<div><b>${escapeXml(place.file)}</b><small>${escapeXml(describePlace(place))}</small></div>`;
  const figures = `score ${score?.toFixed(2) ?? "none"} · evidence ${evidence.toFixed(1)}`;
  return `<h2 id="passage-${number}">Passage ${number} <small>${figures} · <a href="#context-${number}">in context</a></small></h2>
<div class="passage">
<div class="row head">${heading(suspect)}${heading(source)}<small>Score</small></div>
${body}</div>
`;
}

/** A row for each pair, and one for whatever stands between two pairs. */
function rows({ pairs, source }: TranslatedPassage, { suspect, sources }: Report): string {
  const documents = { suspect, source: sources[source.index] };
  const sides = ["suspect", "source"] as const;
  const cells = (texts: string[]) =>
    sides
      .map((side, at) => `<div ${languageOf(documents[side])}>${escapeXml(texts[at])}</div>`)
      .join("");
  return pairs
    .map((pair, index) => {
      const texts = sides.map((side) =>
        documents[side].text.slice(pair[side].start, pair[side].end),
      );
      const matched = `<div class="row">${cells(texts)}<small>${pair.score?.toFixed(2) ?? "none"}</small></div>\n`;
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

function* markedText({ suspect: { text }, passages }: Report): Generator<string> {
  let reached = 0;
  for (const [index, { suspect }] of passages.entries()) {
    const number = index + 1;
    yield escapeXml(text.slice(reached, suspect.start));
    yield `<mark id="context-${number}"><a href="#passage-${number}">[${number}]</a>`;
    yield `${escapeXml(text.slice(suspect.start, suspect.end))}</mark>`;
    reached = suspect.end;
  }
  yield escapeXml(text.slice(reached));
}

function fileList(heading: string, files: readonly string[]): string {
  const items = files.map((file) => `<li>${escapeXml(file)}</li>\n`);
  return `<h2>${heading}</h2>\n<ul>\n${items.join("")}</ul>\n`;
}

function languageOf({ encoder }: NamedDocument): string {
  return `lang="${escapeXml(encoder.language)}" dir="auto"`;
}
