import type { Node } from "jsonc-parser";
import type { DecodeOptions } from "../../decoding/decode-text.js";
import { MAXIMUM_WHOLE_BYTES, tooLarge } from "../../decoding/whole-file.js";
import { choosePair } from "../../language-tags.js";
import type { Source } from "../../source.js";
import type { Span } from "../../span.js";
import type { Contents, Entry } from "../../translations/contents.js";
import type { TranslationOptions } from "../../translations/options.js";
import { Tally } from "../../translations/tally.js";
import { otherKind } from "../../translations/text/other-kind.js";
import type { TextStream } from "../../translations/text/text-stream.js";
import { readWholeText, type WholeText } from "../../translations/text/whole-text.js";
import type { TranslationUnit } from "../../translations/unit.js";
import { memberOf, membersOf, parseJson, stringOf } from "../json/json-tree.js";
import type { LocaleFault } from "../locale.js";
import { variantsOf } from "./catalog-variants.js";
import { neededForms, pairVariants } from "./pair-variants.js";

/** Xcode's `.xcstrings`, which holds all of an app's languages. */
export interface StringCatalog {
  /** The source language. */
  from: string;
  /** The languages that it is translated into. */
  languages: string[];
  /** The broken entries of every language. */
  faults: (LocaleFault & { language: string })[];
  /** The source's strings with their translations into one of `languages`. */
  unitsOf(language: string): TranslationUnit[];
}

/**
 * Parses a string catalog once for all of its languages. `readTranslations` reads one pair of them.
 *
 * @throws What `readLocale` throws.
 */
export async function readStringCatalog(
  source: Source,
  options: DecodeOptions = {},
): Promise<StringCatalog> {
  const { original, tags, faults, entriesOf } = await parseCatalog(
    await readWholeText(source, options),
  );
  return {
    from: original,
    languages: tags.filter((tag) => tag !== original),
    faults,
    unitsOf: (tag) => entriesOf(original, tag, new Tally()).flatMap(({ units }) => units),
  };
}

export async function readCatalogPair(
  file: TextStream,
  options: TranslationOptions,
): Promise<Contents> {
  const { name, fault, lines } = file;
  let text = "";
  for await (const piece of file.pieces) {
    text += piece;
    if (text.length > MAXIMUM_WHOLE_BYTES) throw tooLarge(name);
  }
  const lineAt = (offset: number) => lines.lineAt(offset);
  const { original, tags, faults, entriesOf } = await parseCatalog({ text, fault, lineAt });
  // A catalog that nobody has translated yet has every string untranslated in the language asked for.
  const known = tags.length === 1 && options.to ? [...tags, options.to] : tags;
  const { from, to } = choosePair(name, known, options, original);
  for (const { line, reason, language } of faults) {
    if (language === from || language === to)
      options.onWarning?.(`${name}, line ${line}: ${reason}`);
  }
  const unread = new Tally();
  unread.add("further languages", known.length - 2);
  async function* entries() {
    yield entriesOf(from, to, unread, options.withLocked);
  }
  return { format: "xcstrings", from, to, entries: entries(), unread };
}

async function parseCatalog(file: Pick<WholeText, "text" | "fault" | "lineAt">) {
  const root = await parseJson(file);
  const original = stringOf(root, "sourceLanguage");
  if (!original || memberOf(root, "strings")?.type !== "object") {
    throw otherKind(
      file,
      0,
      'a string catalog is a JSON object with "sourceLanguage" and "strings".',
    );
  }
  const faults: StringCatalog["faults"] = [];
  const tags = new Set([original]);
  const strings = membersOf(memberOf(root, "strings")).map(([key, node]) => {
    const line = file.lineAt(node.offset);
    const languages = new Map(
      membersOf(memberOf(node, "localizations")).map(([tag, localization]) => {
        tags.add(tag);
        const complain = (line: number, reason: string) =>
          faults.push({ line, reason, key, language: tag });
        return [tag, variantsOf(localization, file.lineAt, complain)];
      }),
    );
    // A string with no text in the source language shows its key.
    if (!languages.get(original)?.size) {
      languages.set(original, new Map([["", new Map([["", { text: key, line }]])]]));
    }
    return { key, line, node, languages };
  });

  function entriesOf(from: string, to: string, unread: Tally, withLocked = false): Entry[] {
    const needed = neededForms(to);
    return strings.flatMap((string) => {
      const { node, languages } = string;
      const sources = languages.get(from);
      const targets = languages.get(to) ?? new Map();
      const localization = memberOf(memberOf(node, "localizations"), to);
      const locked = memberOf(node, "shouldTranslate")?.value === false;
      const note = stringOf(node, "comment");
      if (stringOf(node, "extractionState") === "stale") unread.add("obsolete entries");
      else if (locked && !withLocked) unread.add("units that are not to be translated");
      else if (memberOf(localization, "stringSet")) unread.add("sets of spoken phrases");
      else if (!sources?.size || string.key === "") unread.add("units with no source text");
      else {
        const lacking = [...sources.keys()].filter((name) => name && !targets.has(name));
        if (targets.size > 0) unread.add("variants that only the source has", lacking.length);
        const units = pairVariants(string, sources, targets, needed).map((unit) => ({
          ...unit,
          ...(note && { notes: [note] }),
          ...(locked && { locked }),
        }));
        const nothing = { start: node.offset, end: node.offset };
        return { ...(localization?.parent ? spanOfOne(localization.parent) : nothing), units };
      }
      return [];
    });
  }
  return { original, tags: [...tags], faults, entriesOf };
}

/** A property with one comma, for an object that loses no other. */
function spanOfOne(property: Node): Span {
  const siblings = property.parent?.children ?? [];
  const at = siblings.indexOf(property);
  const endOf = ({ offset, length }: Node) => offset + length;
  if (at > 0) return { start: endOf(siblings[at - 1]), end: endOf(property) };
  return { start: property.offset, end: siblings.at(1)?.offset ?? endOf(property) };
}
