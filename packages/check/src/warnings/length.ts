import type { Entry, Fault } from "../entry.js";

/** Weblate's flag, Android's `[CHAR LIMIT=30]`, and a note such as "max. 30 characters". */
const LIMIT =
  /\b(?:max[-_ ]?length|char(?:acter)?[-_ ]limit)\s*[:=]\s*(\d+)|\b(?:max(?:imum)?\.?(?: of)?|at most|no more than):? (\d+) char|\b(\d+) char(?:acter)?s? max/i;
/** What a placeholder or a tag will take up is not known. */
const SYNTAX = /\{[^{}]*\}+|<[^<>]*>|%[\d$.]*[a-z@]?|[&_](?=\p{L})/giu;

/** Holds a translation to the number of characters that its entry allows. */
export function checkLength(entry: Entry, target: string): Fault | undefined {
  const { source } = entry;
  const limit = limitOf(entry);
  if (!limit) return undefined;
  const length = lengthOf(target);
  // A note whose limit the source breaks, or names, is about something else, such as a field.
  if (length <= limit || lengthOf(source) > limit || source.includes(String(limit))) return;
  const reason = `The translation has ${length} characters, and the limit is ${limit}.`;
  return { problem: "too-long", reason };
}

function limitOf({ attributes, flags = [], notes = [] }: Entry): number | undefined {
  // Without a unit, XLIFF counts in pixels.
  if (attributes?.values["size-unit"] === "char") return Number(attributes.values.maxwidth);
  const stated = LIMIT.exec([...flags, ...notes].join("\n"));
  return stated ? Number(stated[1] ?? stated[2] ?? stated[3]) : undefined;
}

function lengthOf(text: string): number {
  return [...new Intl.Segmenter().segment(text.replace(SYNTAX, ""))].length;
}
