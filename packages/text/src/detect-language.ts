import { primaryLanguage } from "./primary-language.js";

export interface Detection {
  /** An ISO 639-1 code, or the matching candidate as it was given. */
  language: string;
  /** False when the text is too short to tell, or looks more like a language that was ruled out. */
  reliable: boolean;
}

export interface DetectionOptions {
  /** The language tags to choose among, such as "es" or "pt-BR". By default, all 60 known. */
  candidates?: readonly string[];
}

/**
 * The language of a text, judged by its first 350 bytes or so. Gives `null` when nothing in it
 * points to any candidate. The detector's database is loaded by the first call.
 */
export async function detectLanguage(
  text: string,
  { candidates }: DetectionOptions = {},
): Promise<Detection | null> {
  const { eld } = await import("eld/extrasmall");
  const result = eld.detect(
    text.trimStart().slice(0, 1000).normalize("NFC").replaceAll("\u00ad", ""),
  );
  if (!result.language) return null;
  if (!candidates) return { language: result.language, reliable: result.isReliable() };

  // eld's own subset is a setting shared with its other users, and hides a better language.
  const scores = new Map(Object.entries(result.getScores()));
  let best: string | undefined;
  let bestScore = 0;
  for (const candidate of candidates) {
    const score = scores.get(primaryLanguage(candidate)) ?? 0;
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  if (best === undefined) return null;
  const reliable = primaryLanguage(best) === result.language && result.isReliable();
  return { language: best, reliable };
}
