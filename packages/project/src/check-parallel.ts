// Texts that are parallel by line have no layout to find: the user says which is which.
import { inputError } from "@clsts/errors";
import { isFolder } from "@clsts/formats/node/internal";
import { checkTranslation, type Run } from "./check-translation.js";
import { kindOf } from "./discovery/kinds.js";
import { Survey } from "./discovery/survey.js";
import type { RunOptions } from "./options.js";
import type { Catalogue, Checked } from "./results.js";

/** The catalogue of a text and its translations, if that is what the paths are. */
export function asParallelTexts(
  paths: readonly string[],
  { source, readParallel, since }: RunOptions,
): Catalogue | undefined {
  const [original, ...others] = source === undefined ? paths : [source, ...paths];
  const isText = (path: string) => kindOf(path) === undefined && !isFolder(path);
  const isPlain = (path: string) => kindOf(path) !== "keyed" && !isFolder(path);
  const fits =
    source === undefined ? others.length === 1 && others.every(isText) : others.every(isPlain);
  if (!readParallel || !isText(original) || !fits) return undefined;
  if (since !== undefined) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      "--since does not take texts that are parallel by line.",
    );
  }
  const survey = new Survey();
  const withLanguage = (file: string) => ({ file, language: survey.languageOf(file) });
  return {
    pattern: others[0],
    kind: "corpus",
    source: withLanguage(original),
    translations: others.map(withLanguage),
  };
}

export async function* checkParallelTexts(
  { source, translations }: Catalogue,
  run: Run,
): AsyncGenerator<Checked> {
  const { from, to, readParallel, onWarning } = run.options;
  for (const { file, language } of translations) {
    const parts = (source && readParallel?.(source.file, file)) ?? [];
    const name = file === "-" ? "standard input" : file;
    const pairing = { name, from: source?.language, to: language, parts };
    const circumstances = { given: { from, to }, isCorpus: true };
    for await (const { judged, ...block } of checkTranslation(pairing, circumstances, run)) {
      const warning = run.packs.takeWarning();
      if (warning) onWarning?.(warning);
      yield { ...block, reports: judged.map(({ report }) => report) };
    }
  }
}
