import { tokenize } from "@clsts/text";

export function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Two sides of random texts over one vocabulary, with blanks, repeats and words with no vector. */
export function randomTexts(seed, { queries = 30, corpus = 40, words = 150, dimensions = 7 } = {}) {
  const next = random(seed);
  const below = (count) => Math.floor(next() * count);
  const vocabulary = Array.from({ length: words }, () => {
    const values = Array.from({ length: dimensions }, () => next() - 0.5);
    const length = Math.hypot(...values);
    const vector = next() < 0.1 ? null : Float32Array.from(values, (value) => value / length);
    const form = Array.from({ length: 3 + below(5) }, () => "abcd"[below(4)]).join("");
    const rank = below(1000);
    return { form, vector, norm: 1, known: vector !== null, weight: Math.log(2 + rank) ** 2, rank };
  });
  const side = (count) => {
    const texts = [];
    while (texts.length < count) {
      const chosen = Array.from({ length: below(9) }, () => vocabulary[below(words)]);
      const text = { tokens: tokenize(chosen.map((word) => word.form).join(" ")), words: chosen };
      texts.push(texts.length > 0 && next() < 0.1 ? texts[below(texts.length)] : text);
    }
    return texts;
  };
  return { queries: side(queries), corpus: side(corpus) };
}

/** Corpus texts, and for the first of them a query that says the same in words spelled otherwise. */
export function translatedTexts(seed, { queries, corpus, words = 2000, dimensions = 30 }) {
  const next = random(seed);
  const below = (count) => Math.floor(next() * count);
  const meanings = Array.from({ length: words }, () =>
    Array.from({ length: dimensions }, () => next() - 0.5),
  );
  const language = (letters) =>
    meanings.map((meaning, id) => {
      const values = meaning.map((value) => value + (next() - 0.5) / 3);
      const length = Math.hypot(...values);
      const vector = Float32Array.from(values, (value) => value / length);
      const form = Array.from({ length: 7 }, () => letters[below(letters.length)]).join("");
      return { form, vector, norm: 1, known: true, weight: Math.log(2 + id) ** 2, id, rank: id };
    });
  const sentences = Array.from({ length: corpus }, () =>
    Array.from({ length: 3 + below(12) }, () => Math.floor(words * next() ** 2)),
  );
  const say = (vocabulary) => (ids) => {
    const chosen = ids.map((id) => vocabulary[id]);
    return { tokens: tokenize(chosen.map(({ form }) => form).join(" ")), words: chosen };
  };
  return {
    queries: sentences.slice(0, queries).map(say(language("abcdefghijkl"))),
    corpus: sentences.map(say(language("mnopqrstuvw"))),
  };
}
