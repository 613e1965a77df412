import { escapeXml, isolated, textAttributes } from "@clsts/formats/internal";
import type { EncodedText } from "@clsts/scorers";
import { joinTexts } from "../join-texts.js";
import { type Alignment, isPaired, type UnitGroup } from "../sentences/align-documents.js";
import { linkWords } from "../words/link-words.js";
import { SCRIPT, SCRIPT_DIGEST, STYLE } from "./alignment-assets.js";
import { differencesIn, type Marks, marked, NO_DIFFERENCES } from "./alignment-differences.js";
import { baseName } from "./base-name.js";

/** A longer side is shown without links and differences, which take quadratic time. */
const MAXIMUM_LINKED_WORDS = 1000;

/** For each linked token of a side, the tokens of the other side that it is linked to. */
type Partners = Map<number, number[]>;

/** The documents side by side, in pieces of one page that loads nothing. */
export function* alignmentHtml({ documents, groups, scorer }: Alignment): Generator<string> {
  const names = documents.map(({ name }) => baseName(name));
  const languages = documents.map(({ language }) => language);
  const paired = groups.filter(isPaired).length;
  const scale = scorer
    ? ` The scores are those of the scorer ${escapeXml(scorer)}, which had no say in the pairing.`
    : "";
  const headings = names.map(
    (name, side) => `<div>${isolated(name)} <small>${escapeXml(languages[side])}</small></div>`,
  );
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${SCRIPT_DIGEST}'">
<title>${escapeXml(names.join(" ↔ "))}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>Sentence alignment</h1>
<p>${paired.toLocaleString("en")} paired, ${(groups.length - paired).toLocaleString("en")} on one side only.${scale}
Point at or tap a word to see its translation. Tab moves between texts, and ← → between words.
Underlined words may differ in meaning.</p>
</header>
<div class="row heading">${headings.join("")}<div class="score">Score</div></div>
<main>
`;
  for (const group of groups) yield row(group, languages);
  yield `</main>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

function row(group: UnitGroup, languages: string[]): string {
  const [source, target] = [group.source, group.target].map(joinTexts);
  const isLinked = Math.max(source.words.length, target.words.length) <= MAXIMUM_LINKED_WORDS;
  const partners = isLinked ? partnersIn(source, target) : [new Map(), new Map()];
  const { marks, html: notes } = isLinked ? differencesIn(source, target) : NO_DIFFERENCES;
  const cells = [group.source, group.target].map((units, side) =>
    units.length === 0
      ? '<p class="absent">No counterpart</p>'
      : `<p ${textAttributes(units.map(({ text }) => text).join(" "), units[0].language ?? languages[side])}>${markWords(units, partners[side], marks[side])}</p>`,
  );
  const score = `<div class="score">${group.score?.toFixed(2) ?? ""}</div>`;
  return `<div class="row${isPaired(group) ? "" : " omitted"}">${cells.join("")}${score}${notes}</div>\n`;
}

function partnersIn(source: EncodedText, target: EncodedText): Partners[] {
  const [forward, backward]: Partners[] = [new Map(), new Map()];
  for (const link of linkWords(source, target)) {
    forward.set(link.source, [...(forward.get(link.source) ?? []), link.target]);
    backward.set(link.target, [...(backward.get(link.target) ?? []), link.source]);
  }
  return [forward, backward];
}

/** Only a text's first linked word is a tab stop, or a book would have a hundred thousand. */
function markWords(units: UnitGroup["source"], partners: Partners, marks: Marks): string {
  let [position, tabIndex] = [0, 0];
  const sentences = units.map(({ number, text, tokens }) => {
    let html = `<sup>${number}</sup>`;
    let written = 0;
    for (const { start, end } of tokens) {
      const word = position++;
      const linked = partners.get(word);
      if (!linked && !marks.has(word)) continue;
      // Two Korean words can share a syllable, which is written with the first.
      const from = Math.max(start, written);
      html += escapeXml(text.slice(written, from));
      let shown = escapeXml(text.slice(from, end));
      if (linked) {
        shown = `<span tabindex="${tabIndex}" data-word="${word}" data-to="${linked.join(" ")}">${shown}</span>`;
        tabIndex = -1;
      }
      html += marked(shown, marks.get(word));
      written = Math.max(written, end);
    }
    return html + escapeXml(text.slice(written));
  });
  return sentences.join(" ");
}
