import { createEncoder, type EncodedText, type Encoder } from "@clsts/scorers";
import { search } from "@clsts/search";
import { loadPack } from "@clsts/vectors";
import { answers } from "./answers.js";
import { type Language, languages } from "./languages.js";

export interface Found {
  readonly text: string;
  readonly score: number;
}

const encoders = new Map<Language, Promise<Encoder>>();
let corpus: EncodedText[] | undefined;

/** Downloads a pack on its first use, and again if that failed. */
function encoderOf(language: Language): Promise<Encoder> {
  let encoder = encoders.get(language);
  if (!encoder) {
    encoder = loadPack(languages[language].packUrl).then(createEncoder);
    encoder.catch(() => encoders.delete(language));
    encoders.set(language, encoder);
  }
  return encoder;
}

/** The English answers closest to `question`, best first. It runs in Node as in a page. */
export async function findAnswers(question: string, language: Language): Promise<Found[]> {
  const [asker, english] = await Promise.all([encoderOf(language), encoderOf("en")]);
  corpus ??= await english.encode(answers);
  // A corpus this small needs no shortlist, and the exact order is that of the scores shown.
  const { matches } = await search(await asker.encode([question]), corpus, { top: 4, exact: true });
  return matches[0].map(({ index, score }) => ({ text: answers[index], score }));
}
