import { chooseTag, type Languages, matchingTags } from "../language-tags.js";
import type { Contents } from "./contents.js";
import { markedUpUnit, type TranslationUnit } from "./unit.js";

/**
 * Fits a file of one direction to the wanted languages: turns it round if they are the other way,
 * refuses ones that it contradicts, and supplies those that it does not name.
 */
export function orient(name: string, contents: Contents, wanted: Languages): Contents {
  const tags = [contents.from, contents.to].filter((tag) => tag !== undefined);
  const names = (tag?: string, side?: string) =>
    tag !== undefined && side !== undefined && matchingTags(tag, tags).includes(side);
  const straight = names(wanted.from, contents.from) || names(wanted.to, contents.to);
  const crossed = names(wanted.from, contents.to) || names(wanted.to, contents.from);
  const turned = crossed && !straight ? reverse(contents) : contents;

  function settle(tag?: string, declared?: string): string | undefined {
    if (tag === undefined || declared === undefined) return declared ?? tag;
    if (names(tag, declared)) return declared;
    // Fails with the whole list, unless the tag is that of the other side.
    chooseTag(name, tag, tags);
    return chooseTag(name, tag, [declared]);
  }
  const [from, to] = [settle(wanted.from, turned.from), settle(wanted.to, turned.to)];
  const isAsWritten = turned.isAsWritten && from === turned.from && to === turned.to;
  return { ...turned, from, to, isAsWritten };
}

function reverse({ format, from, to, entries, unread }: Contents): Contents {
  function turn(unit: TranslationUnit): TranslationUnit[] {
    const { line, source, target, markup, plural, ...rest } = unit;
    if (target === undefined) {
      unread.add("units with no source text");
      return [];
    }
    if (plural) unread.add("links between plural forms");
    const sides = markedUpUnit(line, markup?.target ?? [target], markup?.source ?? [source]);
    return [{ ...rest, ...sides }];
  }
  async function* turned() {
    for await (const batch of entries) {
      yield batch.map((entry) => ({ ...entry, units: entry.units.flatMap(turn) }));
    }
  }
  return { format, from: to, to: from, entries: turned(), unread };
}
