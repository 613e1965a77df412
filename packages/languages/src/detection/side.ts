import { primaryLanguage } from "@clsts/text/internal";
import type { Pack } from "@clsts/vectors";
import { inputError } from "../errors.js";
import { languageChoices, type PackLoader } from "../shipped.js";
import { describeLanguage } from "../tags.js";
import { isDoubtful, isStrange } from "./doubt.js";
import { identify } from "./identify.js";
import { takeSample } from "./sample.js";

/** The texts of one language that are to be encoded, or the first of them. */
export interface Side {
  texts: readonly string[];
  /** What a message calls them at the start of a sentence, such as a file's name. */
  name: string;
}

type Warn = (message: string) => void;

/** The pack for a side whose language was left out. */
export async function detectPack(
  { texts, name }: Side,
  load: PackLoader,
  onWarning?: Warn,
): Promise<Pack> {
  const sample = takeSample(texts);
  const { closest, language } = await identify(sample, load);
  if (language === undefined && isStrange(sample, closest)) onWarning?.(strange(name, closest));
  if (language === undefined || language === closest.language) return closest;
  const problem = `${name} seems to be in ${describeLanguage(language)}, which has no pack.`;
  throw inputError("CLSTS_UNSUPPORTED_LANGUAGE", `${problem} ${languageChoices()}`);
}

/** Warns if a side does not seem to be in the language of the pack that was given for it. */
export async function checkPack(
  { texts, name }: Side,
  pack: Pack,
  load: PackLoader,
  onWarning: Warn,
): Promise<void> {
  const sample = takeSample(texts);
  if (!(await isDoubtful(sample, pack))) return;
  const { language } = await identify(sample, load);
  if (language === undefined && isStrange(sample, pack)) onWarning(strange(name, pack));
  if (language === undefined || language === primaryLanguage(pack.language)) return;
  const [found, given] = [language, pack.language].map(describeLanguage);
  onWarning(`${name} seems to be in ${found}, but is read as ${given}.`);
}

function strange(name: string, { language }: Pack): string {
  return `${name} is read as ${describeLanguage(language)}, but most of its words are not in that pack.`;
}
