// What a file's contents say about whether it is part of a catalogue.
import { codeOf } from "@clsts/errors";
import { type LocaleEntry, readLocale } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";

/** Formats and names that serve nothing but translations. */
const OF_LOCALES =
  /\.(?:arb|ftl|strings|stringsdict|res[xw]|xml)$|(?:^|[/._-])(?:locales?|locali[sz]ations?|i18n|l10n|intl|nls|lang(?:uage)?s?|translations?|messages|strings)[/._-]/i;
/** A setting's value: one word of ASCII that is not capitalised as a label is. */
const SETTING = /^(?![A-Z][A-Za-z'-]*[.:!?]*$)[!-~]*$/;

/** A file's messages, or `undefined` if it is broken. */
export type Messages = readonly LocaleEntry[] | undefined;
export type ReadMessages = (file: string) => Promise<Messages>;

/** Reads each file once, and leaves it to the check to say what is wrong with it. */
export function messageReader(encoding: string | undefined): ReadMessages {
  const read = new Map<string, Messages>();
  return async (file) => {
    if (read.has(file)) return read.get(file);
    try {
      const { entries, faults } = await readLocale(openSource(file), { encoding });
      read.set(
        file,
        entries.length === 0 && faults.length > 0
          ? undefined
          : entries.filter(({ locked }) => !locked),
      );
    } catch (error) {
      if (!codeOf(error).startsWith("CLSTS_")) throw error;
      read.set(file, Object(error).isOtherKind ? [] : undefined);
    }
    return read.get(file);
  };
}

/** Whether the format, or the last few names of the path, say that a file holds translations. */
export function isNamedAsLocale(file: string): boolean {
  return OF_LOCALES.test(file.split("/").slice(-4).join("/"));
}

/** The share of the values that are written for people. */
export function shareOfProse(messages: readonly LocaleEntry[]): number {
  return messages.filter(({ text }) => !SETTING.test(text)).length / messages.length;
}

/** The share of a translation's keys that the original has too. */
export function shareOfKeys(
  translation: readonly LocaleEntry[],
  original: readonly LocaleEntry[],
): number {
  const keys = new Set(original.map(({ key }) => key));
  return translation.filter(({ key }) => keys.has(key)).length / translation.length;
}

/** Whether the keys are the source texts, as is usual with Apple and Laravel. */
export function hasTextsAsKeys(messages: readonly LocaleEntry[]): boolean {
  // A key that starts as `menu.Open` is a path into nested objects.
  const texts = messages.filter(({ key }) => key.includes(" ") && !/^\w+\.\S/.test(key));
  return 2 * texts.length > messages.length;
}
