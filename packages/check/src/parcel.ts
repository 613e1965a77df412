// A window and its findings as plain data, which is cheap to send to another thread.
import type { Window } from "./blocks.js";
import type { Entry, Finding } from "./entry.js";

/** Beside the texts, all that a check of running text reads. */
type Details = Pick<Entry, "placeholders" | "verbatim" | "syntax" | "flags" | "defined" | "plural">;

export interface Parcel extends Omit<Window<Entry>, "entries"> {
  readonly sources: readonly string[];
  readonly targets: readonly (string | undefined)[];
  /** By their places, for the entries that have any. */
  readonly details: ReadonlyMap<number, Details>;
}

/** A finding that names entries by their places in the parcel. */
export interface PlacedFinding extends Omit<Finding, "entry" | "belongsTo"> {
  readonly entry: number;
  readonly belongsTo?: number;
}

export function pack({ entries, start, end }: Window<Entry>): Parcel {
  const details = new Map<number, Details>();
  entries.forEach(({ placeholders, verbatim, syntax, flags, defined, plural }, place) => {
    // A table's rows have lists of codes too, but empty ones.
    const hasCodes =
      placeholders?.unit || placeholders?.source.length || placeholders?.target.length;
    if (hasCodes || verbatim?.length || syntax || flags || defined || plural)
      details.set(place, { placeholders, verbatim, syntax, flags, defined, plural });
  });
  const sources = entries.map(({ source }) => source);
  return { sources, targets: entries.map(({ target }) => target), details, start, end };
}

export function unpack({ sources, targets, details }: Parcel): (Entry & { place: number })[] {
  return sources.map((source, place) => {
    const entry = { place, source, target: targets[place] };
    return details.has(place) ? { ...entry, ...details.get(place) } : entry;
  });
}

export function withPlaces({
  belongsTo,
  ...rest
}: Finding<Entry & { place: number }>): PlacedFinding {
  return { ...rest, entry: rest.entry.place, ...(belongsTo && { belongsTo: belongsTo.place }) };
}

export function withEntries<Item extends Entry>(
  { belongsTo, ...rest }: PlacedFinding,
  { entries }: Window<Item>,
): Finding<Item> {
  const other = belongsTo !== undefined && { belongsTo: entries[belongsTo] };
  return { ...rest, entry: entries[rest.entry], ...other };
}
