import { assertSameSpace, createEncoder, type Encoder } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { loadPack, type Pack } from "@clsts/vectors";
import { isDoubtful, isStrange } from "./doubt.js";
import { inputError } from "./errors.js";
import { identify } from "./identify.js";
import { type Sample, takeSample } from "./sample.js";
import { languageChoices, type PackLoader, shippedPack } from "./shipped.js";
import { describeLanguage, primaryLanguage } from "./tags.js";

/** The texts of one language that are to be encoded, or the first of them. */
export interface Side {
  texts: readonly string[];
  /** What a message calls them at the start of a sentence, such as a file's name. */
  name: string;
}

export interface LanguageOptions {
  /** The first side's language tag, its pack, or any encoder. Detected when left out. */
  from?: string | Pack | Encoder;
  /** The same for the second side. */
  to?: string | Pack | Encoder;
  /** Hears of a side that does not seem to be in the language that it is read as. */
  onWarning?: (message: string) => void;
}

export type EncoderPair = [source: Encoder, target: Encoder];

/** An encoder for each of two sides, in one space. */
export function chooseEncoders(
  source: Side,
  target: Side,
  options: LanguageOptions = {},
): Promise<EncoderPair> {
  return chooseEncodersWith(loadPack, [source, target], options);
}

/** An encoder for one side. */
export function chooseEncoder(
  side: Side,
  options: Omit<LanguageOptions, "to"> = {},
): Promise<Encoder> {
  return chooseEncoderWith(loadPack, side, options);
}

export async function chooseEncodersWith(
  load: PackLoader,
  [source, target]: [Side, Side],
  { from, to, onWarning }: LanguageOptions,
): Promise<EncoderPair> {
  const encoders: EncoderPair = [
    await chooseEncoderWith(load, source, { from, onWarning }),
    await chooseEncoderWith(load, target, { from: to, onWarning }),
  ];
  assertSameSpace(...encoders);
  return encoders;
}

export async function chooseEncoderWith(
  load: PackLoader,
  side: Side,
  { from: given, onWarning }: Omit<LanguageOptions, "to">,
): Promise<Encoder> {
  function warnIfStrange(name: string, sample: Sample, pack: Pack): void {
    if (!isStrange(sample, pack)) return;
    const language = describeLanguage(pack.language);
    onWarning?.(`${name} is read as ${language}, but most of its words are not in that pack.`);
  }

  async function detect({ texts, name }: Side): Promise<Pack> {
    const sample = takeSample(texts);
    const { closest, language } = await identify(sample, load);
    if (language === undefined) warnIfStrange(name, sample, closest);
    if (language === undefined || language === closest.language) return closest;
    const problem = `${name} seems to be in ${describeLanguage(language)}, which has no pack.`;
    throw inputError("CLSTS_UNSUPPORTED_LANGUAGE", `${problem} ${languageChoices()}`);
  }

  async function check({ texts, name }: Side, pack: Pack): Promise<void> {
    const sample = takeSample(texts);
    if (!(await isDoubtful(sample, pack))) return;
    const { language } = await identify(sample, load);
    if (language === undefined) return warnIfStrange(name, sample, pack);
    if (language === primaryLanguage(pack.language)) return;
    const [found, given] = [language, pack.language].map(describeLanguage);
    onWarning?.(`${name} seems to be in ${found}, but is read as ${given}.`);
  }

  if (typeof given === "object" && "encode" in given) return guardEncoder(given);
  if (given === undefined) return createEncoder(await detect(side));
  const pack = typeof given === "string" ? await shippedPack(given, load) : given;
  if (onWarning) await check(side, pack);
  return createEncoder(pack);
}
