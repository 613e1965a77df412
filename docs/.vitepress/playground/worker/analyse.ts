import {
  compare,
  cosineSimilarities,
  type EncodedText,
  type Link,
  loadScorer,
  type SynchronousEncoder,
} from "@clsts/scorers";
import type { Analysis, Pair, Question, ShownLink, ShownWord } from "../protocol.js";
import { principalComponents } from "./principal-components.js";

/** More words a side than this make the pictures unreadable. The score uses them all. */
const MAXIMUM_SHOWN_WORDS = 30;

/** Scores the two sentences, and works out all that the pictures need. */
export async function analyse(
  question: Question,
  encoders: Pair<SynchronousEncoder>,
): Promise<Analysis> {
  const scorer = await loadScorer({ name: question.scorer });
  const [source, target] = question.sentences.flatMap(({ text }, side) =>
    encoders[side].encode([text]),
  );
  const comparison = compare(source, target, { scorer, explain: true });
  const { score, coverage, links = [], differences = [] } = comparison;

  const shown: Pair<EncodedText> = [beginningOf(source), beginningOf(target)];
  const { rows, columns, data } = (scorer.similarities ?? cosineSimilarities)(...shown);
  return {
    question,
    score,
    coverage,
    differences,
    wordCounts: [source.words.length, target.words.length],
    links: linksWithin(shown, links),
    similarities: Array.from({ length: rows }, (_, row) =>
      Array.from(data.subarray(row * columns, (row + 1) * columns)),
    ),
    ...placeWords(shown),
  };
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
