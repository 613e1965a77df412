// Chooses the file that a catalogue's others were translated from.
import { primaryLanguage } from "@clsts/text/internal";
import type { LanguageFile } from "../results.js";
import type { ReadMessages } from "./evidence.js";
import type { Place } from "./places.js";
import type { Member } from "./survey.js";
import { isEnglish } from "./tags.js";
import { isFile } from "./walk.js";

/** Their runtimes fall back to the file with no language, so that one is complete. */
const UNMARKED_FIRST = /\.(?:xml|properties|res[xw]|strings|stringsdict)$/i;
/** Between files that are equally complete, the language with more speakers is likelier the original. */
const BY_SPEAKERS = ["zh", "es", "fr", "pt", "ru", "de", "ja", "tr", "ko", "it", "pl", "nl"];

/** The original in `language`, or by default the English one or the one whose path names none. */
export async function findOriginal(
  place: Place,
  members: Member[],
  language: string | undefined,
  read: ReadMessages,
): Promise<LanguageFile | undefined> {
  const marked = inLanguage(members, language ?? "en");
  const unmarked = place.unmarked.filter(isFile).map((file) => ({ file, language }));
  const isUnmarkedFirst = UNMARKED_FIRST.test(place.pattern) && isEnglish(language ?? "en");
  const candidates = isUnmarkedFirst ? [...unmarked, ...marked] : [...marked, ...unmarked];
  for (const { file, language } of candidates) {
    if ((await read(file))?.length !== 0) return { file, language };
  }
  return candidates[0] && { file: candidates[0].file, language: candidates[0].language };
}

/** The very tag first, then the whole language, then its usual region. */
function inLanguage(members: Member[], wanted: string): Member[] {
  const primary = primaryLanguage(wanted);
  const usual = `${primary}-${new Intl.Locale(primary).maximize().region}`;
  const rank = ({ language = "" }: Member) => [usual, primary, wanted].lastIndexOf(language);
  return members
    .filter(({ language }) => language !== undefined && primaryLanguage(language) === primary)
    .sort((a, b) => rank(b) - rank(a));
}

/** For files with no English among them: the language that has the most messages. */
export async function fullestLanguage(
  members: Member[],
  read: ReadMessages,
): Promise<string | undefined> {
  const counts = new Map<string, number>();
  for (const { file, language } of members) {
    if (language === undefined) continue;
    // Languages differ in their number of plural forms.
    const keys = (await read(file))?.map(
      ({ key, plural }) => plural?.key ?? key.replace(/[_.](?:zero|one|two|few|many|other)$/, ""),
    );
    counts.set(language, (counts.get(language) ?? 0) + new Set(keys).size);
  }
  if (counts.size < 2) return undefined;
  const reach = (tag: string) => BY_SPEAKERS.toReversed().indexOf(primaryLanguage(tag));
  return [...counts].sort(([a, m], [b, n]) => n - m || reach(b) - reach(a))[0][0];
}
