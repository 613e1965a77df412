import { inputError } from "@clsts/errors";
import { quoteExcerpt } from "./escape.js";

export interface Languages {
  from?: string;
  to?: string;
}

/** Tags ignore case, and gettext writes `pt_BR` and `sr@latin`. */
export function foldTag(tag: string): string {
  return tag.trim().toLowerCase().replace(/[_@]/g, "-");
}

/** Whether `tag` narrows `general`, as `pt-BR` does `pt`. */
export function isVariant(tag: string, general: string): boolean {
  return foldTag(tag).startsWith(`${foldTag(general)}-`);
}

/** The tags that can stand for the wanted one: itself, or else its variants, or else its parent. */
export function matchingTags(wanted: string, tags: string[]): string[] {
  const ranks = [
    tags.filter((tag) => foldTag(tag) === foldTag(wanted)),
    tags.filter((tag) => isVariant(tag, wanted)),
    tags.filter((tag) => isVariant(wanted, tag)),
  ];
  return ranks.find((rank) => rank.length > 0) ?? [];
}

/** Each language once, as it is first spelled. */
export function distinctTags(tags: string[]): string[] {
  const spellings = new Map<string, string>();
  for (const tag of new Set(tags)) spellings.set(foldTag(tag), spellings.get(foldTag(tag)) ?? tag);
  return [...spellings.values()];
}

export function languageError(name: string, problem: string, tags: string[]): Error {
  const message = `${name} ${problem}. Its languages are ${tags.join(", ")}; choose with --from and --to.`;
  return inputError("CLSTS_LANGUAGE_CHOICE", message);
}

export function chooseTag(name: string, wanted: string, tags: string[]): string {
  const matches = matchingTags(wanted, tags);
  if (matches.length === 1) return matches[0];
  const problem = matches.length === 0 ? "has no text in" : "has more than one variant of";
  throw languageError(name, `${problem} ${quoteExcerpt(wanted)}`, tags);
}

/** Two of a multilingual file's languages. `original` is the one that it calls its source. */
export function choosePair(
  name: string,
  tags: string[],
  wanted: Languages,
  original = "",
): Required<Languages> {
  const chosen = (tag?: string) => (tag === undefined ? undefined : chooseTag(name, tag, tags));
  const others = (tag?: string) => tags.filter((other) => other !== tag);
  const only = (choices: string[]) => (choices.length === 1 ? choices[0] : undefined);
  const givenTarget = chosen(wanted.to);
  const sources = others(givenTarget);
  const from =
    chosen(wanted.from) ??
    only(matchingTags(original, sources)) ??
    (tags.length === 2 ? sources[0] : undefined);
  const to = givenTarget ?? only(others(from));
  if (from !== undefined && to !== undefined && from !== to) return { from, to };
  const problem = tags.length > 2 && !(from && to) ? "has more than two" : "needs two different";
  throw languageError(name, `${problem} languages`, tags);
}
