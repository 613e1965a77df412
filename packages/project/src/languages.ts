// Settles a file's languages, and holds their packs no longer than they are needed.
import { codeOf } from "@clsts/errors";
import { chooseEncoder, encoderOf, hasPack } from "@clsts/languages/node";
import { languageName, loadShipped } from "@clsts/languages/node/internal";
import type { Encoder } from "@clsts/scorers";
import { rememberingEncoder } from "@clsts/scorers/internal";
import { detectLanguage } from "@clsts/text";
import { primaryLanguage, UNDETERMINED } from "@clsts/text/internal";

const SAMPLE_SIZE = 200;
/** The source language's, the current one, and one more for a project with two sources. */
const PACKS_HELD = 3;
/** Each word holds a vector, so this is some tens of megabytes. Later texts are encoded anew. */
const REMEMBERED_WORDS = 40_000;

/** The commonest language of some texts. Unless they clearly say otherwise, it is the `usual` one. */
export async function detectTag(allTexts: readonly string[], usual?: string): Promise<string> {
  const step = Math.ceil(allTexts.length / SAMPLE_SIZE);
  const texts = allTexts.filter((_, at) => at % step === 0);
  const detection = await detectLanguage(texts.join(" "));
  if (usual && (!detection?.reliable || detection.language === usual)) return usual;
  try {
    // A text in another language is a finding here, so all are read in the commonest.
    return (await chooseEncoder({ name: "The file", texts })).language;
  } catch (error) {
    if (codeOf(error) !== "CLSTS_UNSUPPORTED_LANGUAGE") throw error;
    return detection?.language ?? UNDETERMINED;
  }
}

/**
 * What a file declares outranks its name, unless that is the source language: the file then began as
 * a copy of the original, and would pass as a variant of it.
 */
export function targetLanguage(
  declared: string | undefined,
  named: string | undefined,
  source = "en",
): string | undefined {
  const isSource = (tag: string) => primaryLanguage(tag) === primaryLanguage(source);
  return !declared || (isSource(declared) && named && !isSource(named)) ? named : declared;
}

/** Opens shipped packs, and lets go of all but the last few, with the words that they have decoded. */
export class RecentPacks {
  private readonly encoders = new Map<string, Encoder>();
  private readonly twins = new WeakMap<Encoder, Encoder>();
  /** The languages that had no pack, by name, each with whether that has been said. */
  private readonly packless = new Map<string, { tag: string; isSaid: boolean }>();

  async open(tag: string): Promise<Encoder | undefined> {
    if (!hasPack(tag)) {
      const name = languageName(tag);
      if (name && !this.packless.has(name)) this.packless.set(name, { tag, isSaid: false });
      return undefined;
    }
    const language = primaryLanguage(tag);
    const encoder = this.encoders.get(language) ?? (await encoderOf(await loadShipped(language)));
    this.encoders.delete(language);
    this.encoders.set(language, encoder);
    for (const old of [...this.encoders.keys()].slice(0, -PACKS_HELD)) this.encoders.delete(old);
    return encoder;
  }

  /** A pack's encoder for sources that every language comes back to. It reads each once. */
  forRecurring(encoder: Encoder): Encoder {
    const twin = this.twins.get(encoder) ?? rememberingEncoder(encoder, REMEMBERED_WORDS);
    this.twins.set(encoder, twin);
    return twin;
  }

  /** One sentence on the languages with no pack that were met since the last call. */
  takeWarning(): string | undefined {
    const unsaid = [...this.packless].filter(([, { isSaid }]) => !isSaid);
    if (unsaid.length === 0) return undefined;
    for (const [, language] of unsaid) language.isSaid = true;
    const names = new Intl.ListFormat("en-GB").format(
      unsaid.map(([name, { tag }]) => `${name} (${tag})`),
    );
    const verb = unsaid.length === 1 ? "has" : "have";
    return `${names} ${verb} no pack, so meaning is not checked. The other checks still run.`;
  }
}
