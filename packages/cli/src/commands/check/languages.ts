// Settles a file's two languages, and finds their packs if they have any.
import { basename, dirname } from "node:path";
import type { CheckOptions } from "@clsts/check";
import { chooseEncoders, openPack, shippedLanguages } from "@clsts/languages/node";
import { createEncoder, type Encoder } from "@clsts/scorers";
import { detectLanguage } from "@clsts/text";
import { codeOf, inputError, usageError } from "../../errors.js";
import { warn } from "../../output/messages.js";

/** Two letters only, since `app`, `src` and `new` are all codes of languages too. */
const TAG = /^([a-z]{2})(?:[-_](?!en$)(?:[a-z]{2}|\d{3}|latn|cyrl|han[st]))*(?:@\w+)?$/i;
const SUFFIX = /[-_]([a-z]{2})(?:[-_][A-Z]{2})?$/;
const SAMPLE_SIZE = 200;

export interface Language {
  tag: string;
  encoder?: Encoder;
}

/** What `--from` or `--to` names: a tag, or the path of a pack. */
export async function openLanguage(name: string): Promise<Language> {
  if (/[./\\]/.test(name)) {
    const encoder = createEncoder(await openPack(name));
    return { tag: encoder.language, encoder };
  }
  if (nameOf(name)) return withPack(name);
  throw usageError(`"${name}" is not a language tag. Give one such as de or pt-BR, or a pack.`);
}

/** As in `de.json`, `app.de.xlf`, `app_de.arb`, `news.de`, `de/app.json` and `de/LC_MESSAGES/app.po`. */
export function languageOfPath(path: string): string | undefined {
  const parts = basename(path).split(".").reverse();
  const suffixes = parts.flatMap((part) => SUFFIX.exec(part)?.[1] ?? []);
  const folder = dirname(path).replace(/[/\\]LC_MESSAGES$/, "");
  const isTag = (part: string) => TAG.test(part) && nameOf(part) !== undefined;
  return (
    parts.find(isTag) ??
    [basename(folder)].find(isTag) ??
    suffixes.find((suffix) => shippedLanguages.includes(suffix))
  );
}

/** `--to` holds for every file, which is easily forgotten when several are given. */
export function warnIfNamedOtherwise(path: string, to: string | undefined): void {
  const named = languageOfPath(path);
  if (to === undefined || named === undefined || nameOf(named) === nameOf(to)) return;
  warn(
    `${path} is named as ${nameOf(named)}, but --to has it read as ${nameOf(to) ?? to}. Leave out --to, or check this file on its own.`,
  );
}

/** The language that a file declares, or else the one that its texts are in. */
export async function settleLanguage(
  name: string,
  allTexts: readonly string[],
  declared: string | undefined,
): Promise<Language> {
  if (declared !== undefined && nameOf(declared)) return withPack(declared);
  const step = Math.ceil(allTexts.length / SAMPLE_SIZE);
  const texts = allTexts.filter((_, at) => at % step === 0);
  try {
    const [encoder] = await chooseEncoders({ name, texts }, { name, texts: [] });
    return { tag: encoder.language, encoder };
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

export function toCheckOptions(from: Language, to: Language): CheckOptions {
  const encoders = from.encoder && to.encoder && ([from.encoder, to.encoder] as const);
  return { from: from.tag, to: to.tag, encoders };
}

/** The English name of a tag's language. */
export function nameOf(tag: string): string | undefined {
  const code = primary(tag);
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code);
}

async function withPack(tag: string): Promise<Language> {
  if (!shippedLanguages.includes(primary(tag))) return { tag };
  return { tag, encoder: createEncoder(await openPack(primary(tag))) };
}

function primary(tag: string): string {
  return tag.toLowerCase().split(/[-_@]/)[0];
}
