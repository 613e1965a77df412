import {
  checkEntries,
  type Entry,
  type CheckOptions as EntryOptions,
  type Finding,
} from "@clsts/check";
import { chooseEncoders, type LanguageOptions, shippedLanguages } from "@clsts/languages";

export interface CheckOptions
  extends LanguageOptions,
    Pick<EntryOptions, "signal" | "onProgress"> {}

/**
 * What is wrong with each translation. For a tag that has no pack, meaning is not judged, and
 * `onWarning` hears of it.
 *
 * @example
 * const [finding] = await check([{ source: "Open %s", target: "Öffnen" }], { from: "en", to: "de" });
 * finding.problem; // "placeholders"
 */
export async function check<Item extends Entry>(
  entries: readonly Item[],
  options: CheckOptions = {},
): Promise<Finding<Item>[]> {
  const { from, to, onWarning, signal, onProgress } = options;
  const packless = [from, to].filter(lacksPack);
  for (const tag of packless)
    onWarning?.(`There is no pack for ${tag}, so meaning is not checked.`);
  // A side with no pack borrows the English one, which is never used.
  const encoders = await chooseEncoders(
    { name: "The sources", texts: entries.map(({ source }) => source) },
    { name: "The translations", texts: entries.map(({ target }) => target ?? "") },
    { from: lacksPack(from) ? "en" : from, to: lacksPack(to) ? "en" : to },
  );
  const findings: Finding<Item>[] = [];
  for await (const finding of checkEntries(entries, {
    from: typeof from === "string" ? from : encoders[0].language,
    to: typeof to === "string" ? to : encoders[1].language,
    encoders: packless.length === 0 ? encoders : undefined,
    signal,
    onProgress,
  })) {
    findings.push(finding);
  }
  return findings;
}

function lacksPack(language: LanguageOptions["from"]): language is string {
  if (typeof language !== "string") return false;
  return !shippedLanguages.includes(language.toLowerCase().split(/[-_]/)[0]);
}
