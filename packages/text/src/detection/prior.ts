// What is expected of a text before it is read.

/** How many texts of a list are in each language, by tag. `und` counts those that fit none. */
export type LanguageCounts = Readonly<Record<string, number>>;

/** The tag of BCP 47 for a language that is not known. */
export const UNDETERMINED = "und";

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

/**
 * In nats. A text's words are not independent, which overstates their evidence, so past `rare` the
 * counts are overstated too. With `most`, a sentence plainly in another language is read in that.
 */
const SURPRISE = { rare: 2, extra: 0.5, most: 12 };

const LONG_LIST = 50;

/** What the counts of a list say of one more text. */
export class Prior {
  /** Whether no language has four texts in five. */
  readonly isMixed: boolean;
  /** The language of a long list that is not mixed. */
  readonly usual?: string;
  readonly #most: number;
  /** The count that every language starts from. The more a list has, the likelier is another. */
  readonly #unseen: number;

  constructor(private readonly counts: LanguageCounts = {}) {
    const tallies = Object.values(counts).filter((count) => count > 0);
    const most = Math.max(0, ...tallies);
    this.isMixed = most < 0.8 * tallies.reduce((sum, count) => sum + count, 0);
    if (!this.isMixed && most >= LONG_LIST) this.usual = commonestOf(counts);
    this.#most = Math.max(0, most - 1);
    this.#unseen = Math.max(1, tallies.length) / 50;
  }

  /** In nats, the evidence that a text needs to be read in a language. */
  penalty(tag: string): number {
    const unseenShare = this.#unseen / (this.#others(tag) + this.#unseen);
    return this.surprise(tag) + unseenShare * rarityOf(tag);
  }

  /** The part of the penalty that comes from the counts. It is 0 for the commonest language. */
  surprise(tag: string): number {
    const nats = Math.log((this.#most + this.#unseen) / (this.#others(tag) + this.#unseen));
    return Math.min(SURPRISE.most, nats + SURPRISE.extra * Math.max(0, nats - SURPRISE.rare));
  }

  /** The text itself may be one of those counted, and must not speak for itself. */
  #others(tag: string): number {
    return Object.hasOwn(this.counts, tag) ? Math.max(0, this.counts[tag] - 1) : 0;
  }
}

/** The tag with the highest count, if any has one. */
export function commonestOf(counts: LanguageCounts): string | undefined {
  return Object.keys(counts).sort((a, b) => counts[b] - counts[a] || rarityOf(a) - rarityOf(b))[0];
}

/** In nats. Where a text leaves it open, a language that is written more goes first. */
export function rarityOf(tag: string): number {
  if (tag === "en") return 0;
  return WIDELY_WRITTEN.includes(tag) ? 1 : OFTEN_WRITTEN.includes(tag) ? 2 : 2.5;
}
