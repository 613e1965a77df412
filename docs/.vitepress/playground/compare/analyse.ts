import { encoderOf } from "@clsts/languages";
import { cosineSimilarities, isContradiction, loadScorer } from "@clsts/scorers";
import { type EncodedText, type Link, type Packs, score } from "clsts";
import type { Pair } from "../protocol.js";
import type { Analysis, Question, ShownLink, ShownWord } from "./analysis.js";
import { principalComponents } from "./principal-components.js";

/** More words a side than this make the pictures unreadable. The score uses them all. */
const MAXIMUM_SHOWN_WORDS = 30;

/** Scores the two sentences, and works out all that the pictures need. */
export async function analyse(question: Question, packs: Packs): Promise<Analysis> {
  const [first, second] = question.sentences;
  const scorer = await loadScorer({ name: question.scorer });
  const warnings: string[] = [];
  const {
    links = [],
    differences = [],
    ...result
  } = await score(first.text, second.text, {
    from: first.language,
    to: second.language,
    scorer,
    packs,
    explain: true,
    lightDetection: true,
    onWarning: (message) => warnings.push(message),
  });

  const source = await encode(first.text, result.languages[0], packs);
  const target = await encode(second.text, result.languages[1], packs);
  const shown: Pair<EncodedText> = [beginningOf(source), beginningOf(target)];
  const { rows, columns, data } = (scorer.similarities ?? cosineSimilarities)(...shown);
  return {
    question,
    ...result,
    warnings,
    differences,
    contradicts: differences.some(isContradiction),
    wordCounts: [source.words.length, target.words.length],
    links: linksWithin(shown, links),
    similarities: Array.from({ length: rows }, (_, row) =>
      Array.from(data.subarray(row * columns, (row + 1) * columns)),
    ),
    ...placeWords(shown),
  };
}

async function encode(text: string, language: string | null, packs: Packs): Promise<EncodedText> {
  if (language === null) return { tokens: [], words: [] };
  const [encoded] = await (await encoderOf(language, { packs })).encode([text]);
  return encoded;
}

function beginningOf({ tokens, words }: EncodedText): EncodedText {
  return {
    tokens: tokens.slice(0, MAXIMUM_SHOWN_WORDS),
    words: words.slice(0, MAXIMUM_SHOWN_WORDS),
  };
}

/** The links with both ends shown. `greedy` may link two words once each way, and those are summed. */
function linksWithin([source, target]: Pair<EncodedText>, links: readonly Link[]): ShownLink[] {
  const byEnds = new Map<string, ShownLink>();
  for (const link of links) {
    const ends: Pair<number> = [
      source.tokens.findIndex(({ start }) => start === link.source.start),
      target.tokens.findIndex(({ start }) => start === link.target.start),
    ];
    if (ends.includes(-1)) continue;
    const weight = link.weight + (byEnds.get(ends.join())?.weight ?? 0);
    byEnds.set(ends.join(), { ends, similarity: link.similarity, weight });
  }
  return [...byEnds.values()];
}

function placeWords([source, target]: Pair<EncodedText>): Pick<Analysis, "words" | "keptVariance"> {
  const vectors = [...source.words, ...target.words].flatMap(({ vector }) =>
    vector ? [vector] : [],
  );
  const { positions, keptVariance } = principalComponents(vectors);
  const show = ({ tokens, words }: EncodedText): ShownWord[] =>
    words.map(({ known, vector }, at) => ({
      text: tokens[at].text,
      known,
      position: vector && positions[vectors.indexOf(vector)],
    }));
  return { words: [show(source), show(target)], keptVariance };
}
