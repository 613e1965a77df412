import { codeOf } from "@clsts/errors";
import type { DecodeOptions } from "../decoding/decode-text.js";
import { wholeChunks } from "../decoding/whole-file.js";
import { quoteExcerpt } from "../escape.js";
import type { Source } from "../source.js";
import { otherKind } from "../translations/text/other-kind.js";
import { readWholeText, type WholeText } from "../translations/text/whole-text.js";
import { readXmlTree } from "../translations/xml/xml-stream.js";
import { readAndroid } from "./android/read-android.js";
import { readPropertyList } from "./apple/read-property-list.js";
import { readStrings } from "./apple/read-strings.js";
import { readJson } from "./json/read-json.js";
import type { LocaleContents, LocaleEntry, LocaleFile, LocaleFormat } from "./locale.js";
import { localeFormatOf } from "./locale-format.js";
import { readFluent } from "./read-fluent.js";
import { readProperties } from "./read-properties.js";
import { readResx } from "./read-resx.js";
import { readYaml } from "./yaml/read-yaml.js";

export interface LocaleOptions extends DecodeOptions {
  /** By default the one that the name points to. With no such name, the file is XML or JSON. */
  format?: LocaleFormat;
  /** The root to read, of a YAML file that has several languages. */
  language?: string;
  /** Gives no warning for a key that is there twice. */
  allowsRepeats?: boolean;
}

/** The formats in which a file with no text is valid. */
const MAY_BE_EMPTY = new Set<LocaleFormat>(["fluent", "properties", "strings", "yaml"]);

/**
 * The messages of a file in one language: JSON, ARB, Android XML, Apple's `.strings` and
 * `.stringsdict`, YAML, `.properties`, Fluent or resx.
 *
 * @throws `CLSTS_EMPTY_FILE`, `CLSTS_FILE_TOO_LARGE`, and `CLSTS_INVALID_TRANSLATIONS`. That has the
 * `line`, and `isOtherKind` if the file is no catalogue at all.
 */
export async function readLocale(source: Source, options: LocaleOptions = {}): Promise<LocaleFile> {
  const format = options.format ?? localeFormatOf(source.name);
  const mayBeEmpty = format !== undefined && MAY_BE_EMPTY.has(format);
  const decode = format === "properties" ? decodeAsJava : readWholeText;
  const file = await decode(source, { ...options, mayBeEmpty });
  if (!/\S/.test(file.text)) options.onWarning?.(`${file.name} is empty: it holds no text.`);
  const { cuts, ...contents } = await readContents(file, format, options.language);
  const { entries } = contents;
  if (!options.allowsRepeats) warnOfRepeats(file.name, entries, options);
  return {
    faults: [],
    unread: new Map(),
    ...contents,
    keep: (predicate) => file.without(cuts(new Set(entries.filter((entry) => !predicate(entry))))),
  };
}

async function readContents(
  file: WholeText,
  format: LocaleFormat | undefined,
  language?: string,
): Promise<LocaleContents> {
  const isXml = /^\s*</.test(file.text);
  switch (format) {
    case "fluent":
      return readFluent(file);
    case "properties":
      return readProperties(file);
    case "yaml":
      return readYaml(file, language);
    case "android":
    case "resx":
      return readXml(file);
    case "strings":
    case "stringsdict":
      return isXml || format === "stringsdict" ? readXml(file, format) : readStrings(file);
    default:
      return isXml && format === undefined ? readXml(file) : readJson(file, format);
  }
}

async function readXml(
  file: WholeText,
  listFormat: LocaleFormat = "stringsdict",
): Promise<LocaleContents> {
  const root = await readXmlTree(file);
  if (root.name === "resources") return readAndroid(file, root);
  if (root.name === "root") return readResx(file, root);
  if (root.name === "plist") return { ...readPropertyList(file, root), format: listFormat };
  const problem = `the root is <${root.name}>, so this is not Android XML, resx or a .stringsdict.`;
  throw otherKind(file, root.start, problem);
}

/** Java defines a bundle as UTF-8 where it is valid as that, and as ISO 8859-1 otherwise. */
const decodeAsJava: typeof readWholeText = async (source, options) => {
  const held = { name: source.name, bytes: await wholeChunks(source) };
  try {
    return await readWholeText(held, options);
  } catch (error) {
    if (options.encoding !== undefined || codeOf(error) !== "CLSTS_INVALID_ENCODING") throw error;
    options.onWarning?.(
      `${source.name} is not UTF-8, so it is read as ISO 8859-1, as Java reads it. Give --encoding if it is another.`,
    );
    return readWholeText(held, { ...options, encoding: "iso-8859-1" });
  }
};

function warnOfRepeats(name: string, entries: LocaleEntry[], { onWarning }: DecodeOptions): void {
  const lines = new Map<string, number>();
  for (const { key, line } of entries) {
    const earlier = lines.get(key);
    if (earlier) {
      onWarning?.(
        `${name}, line ${line}: the key ${quoteExcerpt(key)} is also on line ${earlier}.`,
      );
    }
    lines.set(key, line);
  }
}
