import { existsSync, readdirSync } from "node:fs";
import { fill, languageIn, type Place, placesOf, SLOT } from "./places.js";
import { areVariants, isDoubtful, isEnglish } from "./tags.js";

/** A file that fits a pattern. */
export interface Member {
  file: string;
  spelling: string;
  language?: string;
}

/** Settles what a path means by the files around it. Each folder is listed once. */
export class Survey {
  private readonly listings = new Map<string, string[]>();
  private readonly members = new Map<string, Member[]>();

  /** The files on disk that fit a pattern, whatever stands in its slot. */
  membersOf({ pattern, layout }: Place): Member[] {
    let members = this.members.get(pattern);
    if (!members) {
      const start = pattern.lastIndexOf("/", pattern.indexOf(SLOT)) + 1;
      const [before, after] = pattern.slice(start).split("/")[0].split(SLOT);
      members = this.list(pattern.slice(0, start)).flatMap((name) => {
        if (!name.startsWith(before) || !name.endsWith(after)) return [];
        const spelling = name.slice(before.length, name.length - after.length);
        const file = fill(pattern, spelling);
        if (spelling === "" || !existsSync(file)) return [];
        return [{ file, spelling, language: languageIn(layout, spelling) }];
      });
      this.members.set(pattern, members);
    }
    return members;
  }

  /** The reading of a path that has an original, and then the most other languages. */
  placeOf(file: string): Place | undefined {
    const ranked = placesOf(file).map((place) => {
      const languages = this.membersOf(place).flatMap(({ language }) => language ?? []);
      const hasOriginal = languages.some(isEnglish) || place.unmarked.some(existsSync);
      const isKnown = languageIn(place.layout, place.spelling) !== undefined;
      return { place, rank: [Number(isKnown), Number(hasOriginal), languages.length] };
    });
    ranked.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]).find(Boolean) ?? 0);
    return ranked[0]?.place;
  }

  /** The language that a path names. A word such as `it` or `bar` needs a neighbour to bear it out. */
  languageOf(file: string): string | undefined {
    const place = this.placeOf(file);
    if (!place) return undefined;
    const { layout, spelling, pattern } = place;
    const isOwnName = layout !== "folder" && !/[-_]\0/.test(pattern) && spelling.length === 2;
    const isAlone = this.membersOf(place).filter(({ language }) => language).length < 2;
    const isNear = layout !== "folder" || /\0\/(?:LC_MESSAGES\/)?[^/]+$/.test(pattern);
    const isWeak = layout !== "android" && !isOwnName && (isDoubtful(spelling) || !isNear);
    return isAlone && isWeak ? undefined : languageIn(layout, spelling);
  }

  /** Whether the file is for a region, and one for the whole language supplies what it lacks. */
  hasParent(place: Place, language: string): boolean {
    return this.membersOf(place).some(
      ({ language: other }) =>
        other !== undefined && language.startsWith(`${other}-`) && areVariants(language, other),
    );
  }

  list(folder: string): string[] {
    let names = this.listings.get(folder);
    if (!names) {
      try {
        names = readdirSync(folder).sort();
      } catch {
        // A folder above the project need not be readable.
        names = [];
      }
      this.listings.set(folder, names);
    }
    return names;
  }
}
