// Settles a file's two languages, and finds their packs if they have any.

import { basename, dirname } from "node:path";
import { codeOf, inputError } from "@clsts/errors";
import { chooseEncoder, encoderOf, hasPack, shippedLanguages } from "@clsts/languages/node";
import { languageName } from "@clsts/languages/node/internal";
import type { Encoder } from "@clsts/scorers";
import { detectLanguage } from "@clsts/text";
import { usageError } from "../../errors.js";
import { isPath } from "../../input/language-tag.js";
import type { LanguageFlags } from "../../options/scoring.js";
import { warn } from "../../output/messages.js";
import { openGivenVectors } from "../../scoring/encoders.js";

/** Two letters or `fil` only, since `app`, `src` and `new` are all codes of languages too. */
const TAG = /^([a-z]{2}|fil)(?:[-_](?!en$)(?:[a-z]{2}|\d{3}|latn|cyrl|han[st]))*(?:@\w+)?$/i;
const SUFFIX = /[-_]([a-z]{2})(?:[-_][A-Z]{2})?$/;
const SAMPLE_SIZE = 200;

/** The tag of BCP 47 for a language that is not known, which a vector file's encoder has. */
export const UNDETERMINED = "und";

export interface Language {
  tag: string;
  encoder?: Encoder;
}

/** What `--from` and `--to` say of each side. A tag may have no pack, and a vector file has no tag. */
export async function openLanguages(flags: LanguageFlags): Promise<Partial<Language>[]> {
  const names = [flags.from, flags.to];
  const tags = names.map(tagOf);
  const [from, to] = names.map((name, side) => (isPackless(tags[side]) ? undefined : name));
  const given = await openGivenVectors({ ...flags, from, to });
  return Promise.all(
    [given.from, given.to].map(async (vectors, side) => {
      if (vectors === undefined) return { tag: tags[side] };
      const encoder = await encoderOf(vectors);
      const own = encoder.language === UNDETERMINED ? undefined : encoder.language;
      return { tag: tags[side] ?? own, encoder };
    }),
  );
}

function tagOf(name: string | undefined): string | undefined {
  if (name === undefined || isPath(name)) return undefined;
  if (languageName(name)) return name;
  throw usageError(`"${name}" is not a language tag. Give one such as de or pt-BR, or a pack.`);
}

function isPackless(tag: string | undefined): boolean {
  return tag !== undefined && !hasPack(tag);
}

/** As in `de.json`, `app.de.xlf`, `app_de.arb`, `news.de`, `de/app.json` and `de/LC_MESSAGES/app.po`. */
export function languageOfPath(path: string): string | undefined {
  const parts = basename(path).split(".").reverse();
  const suffixes = parts.flatMap((part) => SUFFIX.exec(part)?.[1] ?? []);
  const folder = dirname(path).replace(/[/\\]LC_MESSAGES$/, "");
  const isTag = (part: string) => TAG.test(part) && languageName(part) !== undefined;
  return (
    parts.find(isTag) ??
    [basename(folder)].find(isTag) ??
    suffixes.find((suffix) => shippedLanguages.includes(suffix))
  );
}

/** `--to` holds for every file, which is easily forgotten when several are given. */
export function warnIfNamedOtherwise(path: string, to: string | undefined): void {
  const named = languageOfPath(path);
  if (to === undefined || named === undefined || languageName(named) === languageName(to)) return;
  warn(
    `${path} is named as ${languageName(named)}, but --to has it read as ${languageName(to) ?? to}. Leave out --to, or check this file on its own.`,
  );
}

/** The language that a file declares, or else the one that its texts are in. */
export async function settleLanguage(
  name: string,
  allTexts: readonly string[],
  declared: string | undefined,
): Promise<Language> {
  if (declared !== undefined && languageName(declared)) return withPack(declared);
  const step = Math.ceil(allTexts.length / SAMPLE_SIZE);
  const texts = allTexts.filter((_, at) => at % step === 0);
  try {
    // A text in another language is a finding here, so all are read in the commonest.
    return await withPack((await chooseEncoder({ name, texts })).language);
  } catch (error) {
    if (codeOf(error) !== "CLSTS_UNSUPPORTED_LANGUAGE") throw error;
    const detection = await detectLanguage(texts.join(" "));
    if (detection) return { tag: detection.language };
    throw inputError(
      "CLSTS_UNKNOWN_LANGUAGE",
      `The languages of ${name} are unclear. Give --from and --to.`,
    );
  }
}

async function withPack(tag: string): Promise<Language> {
  if (isPackless(tag)) return { tag };
  return { tag, encoder: await encoderOf(tag) };
}
