// What is expected of a text before it is read.

/** How many texts of a list are in each language, by tag. `und` counts those that fit none. */
export type LanguageCounts = Readonly<Record<string, number>>;

/** The tag of BCP 47 for a language that is not known. */
export const UNDETERMINED = "und";

/** Where a text leaves it open, a language that is written more goes first. In nats. */
const WIDELY_WRITTEN = ["de", "es", "fr", "it", "pt", "ru", "zh", "ar"];
const OFTEN_WRITTEN = [
  "nl",
  "pl",
  "ja",
  "tr",
  "id",
  "fa",
  "vi",
  "sv",
  "cs",
  "uk",
  "ro",
  "fi",
  "hr",
];

/** A text's words are not independent, so their evidence is overstated, and the counts' has to be. */
const COUNT_WEIGHT = 1.5;
/** In nats. However long a list is, a sentence that is plainly in another language is read in that. */
const MAXIMUM_SURPRISE = 12;

/** In nats, the evidence that a text needs for a language beyond what it has for the likeliest. */
export function penaltyOf(tag: string, counts: LanguageCounts): number {
  return rarityOf(tag) + surpriseOf(tag, counts);
}

/** The part of the penalty that comes from the counts. It is 0 when there are none. */
export function surpriseOf(tag: string, counts: LanguageCounts): number {
  const tallies = Object.values(counts).filter((count) => count > 0);
  if (tallies.length === 0) return 0;
  // The more languages a list has, the less one more is a surprise.
  const unseen = tallies.length / 50;
  // The text itself is one of those counted.
  const own = Object.hasOwn(counts, tag) ? Math.max(0, counts[tag] - 1) : 0;
  const odds = (Math.max(1, ...tallies) - 1 + unseen) / (own + unseen);
  return Math.min(MAXIMUM_SURPRISE, COUNT_WEIGHT * Math.log(odds));
}

/** Whether no language has four texts in five. */
export function isMixed(counts: LanguageCounts): boolean {
  const tallies = Object.values(counts);
  return Math.max(0, ...tallies) < 0.8 * tallies.reduce((sum, count) => sum + count, 0);
}

/** The tag with the highest count, if any has one. */
export function commonestOf(counts: LanguageCounts): string | undefined {
  return Object.keys(counts).sort((a, b) => counts[b] - counts[a] || rarityOf(a) - rarityOf(b))[0];
}

export function rarityOf(tag: string): number {
  if (tag === "en") return 0;
  return WIDELY_WRITTEN.includes(tag) ? 1 : OFTEN_WRITTEN.includes(tag) ? 2 : 2.5;
}
