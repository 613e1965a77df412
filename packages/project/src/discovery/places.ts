// A path can name a language in several places, as `de/it.json` does. These are all its readings.
import { resolve, sep } from "node:path";
import { looksLikeTag, tagOf } from "./tags.js";

/** Stands for the language in a pattern. No path can hold it. */
export const SLOT = "\0";

/** How far above a file its language's folder may be, as in `de/app/settings/menu.json`. */
const DEEPEST_NAMESPACE = 4;
const ANDROID_FOLDER = /^values-(?:b\+([a-z]{2,3}(?:\+\w+)*)|([a-z]{2,3}(?:-r[A-Z]{2})?))$/;
const NAMES_OF_ORIGINALS = ["base", "default", "source", "templates"];

export interface Place {
  layout: "android" | "apple" | "folder" | "name";
  /** The absolute path, with forward slashes and with `SLOT` for the language. */
  pattern: string;
  /** What stands in the slot. */
  spelling: string;
  /** Where an original whose path names no language would be. */
  unmarked: string[];
}

export function absolute(path: string): string {
  return resolve(path).replaceAll(sep, "/");
}

export function fill(pattern: string, spelling: string): string {
  return pattern.split(SLOT).join(spelling);
}

/** The language that a spelling names in a layout. */
export function languageIn(layout: Place["layout"], spelling: string): string | undefined {
  if (layout !== "android") return tagOf(spelling);
  const [, extended, plain] = ANDROID_FOLDER.exec(`values-${spelling}`) ?? [];
  return tagOf(extended?.replaceAll("+", "-") ?? plain ?? "");
}

/** The likelier come first. A place's spelling has the form of a tag, but need not be a known one. */
export function placesOf(file: string): Place[] {
  const folders = absolute(file).split("/");
  const name = folders.pop() ?? "";
  const parent = folders.at(-1) ?? "";
  const inParent = (folder: string) => [...folders.slice(0, -1), folder, name].join("/");
  if (/^values(?:-|$)/.test(parent) && name.endsWith(".xml")) {
    const spelling = parent.slice("values-".length);
    if (languageIn("android", spelling) === undefined) return [];
    const pattern = inParent(`values-${SLOT}`);
    return [{ layout: "android", pattern, spelling, unmarked: [inParent("values")] }];
  }
  if (parent.endsWith(".lproj")) {
    const spelling = parent.slice(0, -".lproj".length);
    if (!isCandidate(spelling)) return [];
    const pattern = inParent(`${SLOT}.lproj`);
    return [{ layout: "apple", pattern, spelling, unmarked: [inParent("Base.lproj")] }];
  }
  const slots = slotsInName(name);
  const inFolders = placesInFolders(folders, name, slots);
  const inName = slots.map(({ before, spelling, after }): Place => {
    const names = before
      ? [before.slice(0, -1) + after]
      : [...NAMES_OF_ORIGINALS.map((stem) => stem + after), after.slice(1)];
    const [pattern, ...unmarked] = [before + SLOT + after, ...names].map((each) =>
      [...folders, each].join("/"),
    );
    return { layout: "name", pattern, spelling, unmarked };
  });
  // `de.json` says more than its folder does, and `sign_in.json` less.
  const isWhole = (_: Place, at: number) => !/[-_]$/.test(slots[at].before);
  return [
    ...inName.filter(isWhole),
    ...inFolders,
    ...inName.filter((place, at) => !isWhole(place, at)),
  ];
}

interface Slot {
  before: string;
  spelling: string;
  after: string;
}

/** As in `de.json`, `app.de.xlf`, `news.de` and `app_pt_BR.arb`. */
function slotsInName(name: string): Slot[] {
  const parts = [...name.matchAll(/[^.]+/g)].reverse();
  // Qt's extension is also the code of Tsonga.
  if (name.endsWith(".ts")) parts.shift();
  return parts.flatMap(({ 0: part, index }, at) => {
    const suffixes = [...part.matchAll(/[-_](?=[a-z]{2})/g)].map((match) => match.index + 1);
    const isExtension = at === 0 && name.endsWith(part);
    return [0, ...suffixes].flatMap((start) => {
      const spelling = part.slice(start);
      if (!isCandidate(spelling)) return [];
      if (isExtension && (tagOf(spelling) === undefined || /^(?!fil)\w{3}$/.test(part))) return [];
      const after = name.slice(index + part.length);
      return [{ before: name.slice(0, index + start), spelling, after }];
    });
  });
}

function placesInFolders(folders: string[], name: string, slots: Slot[]): Place[] {
  return folders
    .flatMap((spelling, at): Place[] => {
      if (at < folders.length - DEEPEST_NAMESPACE || !isCandidate(spelling)) return [];
      // The name may repeat the language, as in `de/app.de.json`.
      const twin = slots.find((slot) => slot.spelling === spelling);
      const [above, below] = [folders.slice(0, at), folders.slice(at + 1)];
      const last = twin ? twin.before + SLOT + twin.after : name;
      const unmarked = [...NAMES_OF_ORIGINALS.map((folder) => [folder]), []].map((folder) =>
        [...above, ...folder, ...below, name].join("/"),
      );
      const pattern = [...above, SLOT, ...below, last].join("/");
      return [{ layout: "folder", pattern, spelling, unmarked }];
    })
    .reverse();
}

function isCandidate(spelling: string): boolean {
  return looksLikeTag(spelling) || tagOf(spelling) !== undefined;
}
