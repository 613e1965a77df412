// Which two columns of a table are a pair of texts. Every reader of pairs asks here.

import { codeOf, inputError } from "@clsts/errors";
import { detectLanguage } from "@clsts/text";
import { areTwins, primaryLanguage } from "@clsts/text/internal";
import { quoteExcerpt } from "../escape.js";
import { choosePair, distinctTags, type Languages, matchingTags } from "../language-tags.js";
import { type Column, type Layout, selectColumn } from "./column.js";
import { languageOfHeading } from "./heading-language.js";
import { PAIR_HEADINGS, SOURCE_HEADING } from "./headings.js";
import { areCodes, type Profile, profileColumns } from "./profile-columns.js";

/** More than the detector reads. */
const DETECTED_LENGTH = 4000;
const ONE_WORD = /^[\p{LC}\d_.-]+$/u;

export interface ColumnOptions extends Languages {
  /** The source and the target, by name or by number from 1. They overrule the table. */
  columns?: readonly (string | number)[];
  /** A word list has its two terms first, whatever notes follow. */
  isWordList?: boolean;
  onWarning?: (message: string) => void;
}

/** The languages are those of the headings, or else the ones that were given. */
export interface PairColumns extends Languages {
  source: Column;
  target: Column;
}

interface Candidate extends Profile {
  /** The language that its heading names. */
  language?: string;
}

type Pair = Candidate[];

/**
 * Goes by `columns`, or else by the headings, or else by what the first rows hold.
 *
 * @throws `CLSTS_INVALID_TABLE` or `CLSTS_LANGUAGE_CHOICE` if they leave it unclear.
 */
export async function chooseColumns(table: Layout, options: ColumnOptions): Promise<PairColumns> {
  const { from, to, columns: chosen } = options;
  if (chosen) {
    const [source, target] = chosen.map((reference) => selectColumn(reference, table));
    return { from, to, source, target };
  }
  const given = [from, to].filter((tag) => tag !== undefined);
  const columns = withLanguages(profileColumns(table), given);

  const roles = byRoles(columns);
  const select = (pair: Pair) => {
    const [source, target] = pair.map(({ index }) => selectColumn(index + 1, table));
    return { source, target };
  };
  if (areHeadedByLanguage(columns, given, roles)) {
    const { pair, ...languages } = byHeadedLanguages(table.name, columns, { from, to });
    return { ...languages, ...select(pair) };
  }
  const pair = roles ?? (await byContents(table, columns, options));
  return { from, to, ...select(await orient(pair, table, options)) };
}

/** Row numbers may be headed "No", which is also Norwegian, and keys "id", which is also Indonesian. */
function withLanguages(profiles: Profile[], given: string[]): Candidate[] {
  const columns = profiles.map((column) => {
    const { kind, heading } = column;
    const language = kind === "number" || !heading ? undefined : languageOfHeading(heading, given);
    return { ...column, language };
  });
  const hasOtherText = columns.some(({ kind, language }) => kind === "text" && !language);
  const isKey = ({ kind, heading, cells }: Profile) =>
    kind === "code" && /^id$/i.test(heading) && (hasOtherText || areCodes(cells));
  return columns.map((column) => (isKey(column) ? { ...column, language: undefined } : column));
}

function areHeadedByLanguage(columns: Candidate[], given: string[], roles?: Pair): boolean {
  const tags = headedLanguages(columns);
  if (tags.length < 2) return false;
  const found = given.filter((tag) => matchingTags(tag, tags).length > 0);
  if (found.length === 2) return true;
  // The source may be in a column whose heading does not say its language.
  const others = columns.filter(({ kind, language }) => kind === "text" && !language);
  const hasSource = others.some(({ heading }) => SOURCE_HEADING.test(heading));
  return !roles && !hasSource && (found.length === given.length || others.length === 0);
}

function headedLanguages(columns: Candidate[]): string[] {
  return distinctTags(columns.flatMap(({ language }) => language ?? []));
}

function byHeadedLanguages(name: string, columns: Candidate[], wanted: Languages) {
  const way = "--columns chooses columns by name or number.";
  let languages: Required<Languages>;
  try {
    languages = choosePair(name, headedLanguages(columns), wanted);
  } catch (error) {
    if (!(error instanceof Error) || codeOf(error) !== "CLSTS_LANGUAGE_CHOICE") throw error;
    throw inputError("CLSTS_LANGUAGE_CHOICE", `${error.message} ${way}`);
  }
  const pair = [languages.from, languages.to].map((tag) => {
    const matches = columns.filter(({ language }) => language?.toLowerCase() === tag.toLowerCase());
    if (matches.length === 1) return matches[0];
    const message = `${name} has more than one column in ${tag}: ${matches.map(describe).join(", ")}. ${way}`;
    throw inputError("CLSTS_LANGUAGE_CHOICE", message);
  });
  return { ...languages, pair };
}

/** Data sets also use `source` for a row's origin, and `target` or `match` for its label. */
function byRoles(columns: Candidate[]): Pair | undefined {
  const isText = ({ kind }: Candidate) => kind === "text";
  const pairs = PAIR_HEADINGS.map((roles) =>
    roles.flatMap((role) => {
      const headed = columns.filter(({ heading }) => role.test(heading));
      return headed.find(isText) ?? headed.at(0) ?? [];
    }),
  ).filter((pair) => pair.length === 2);
  const textCount = columns.filter(isText).length;
  const plausible = pairs.filter(
    (pair) => textCount < 2 || pair.every(({ kind }) => kind === "text" || kind === "empty"),
  );
  const best =
    plausible.length > 1 ? plausible.filter((pair) => !pair.every(isOneWord)) : plausible;
  return best.length === 1 ? best[0] : undefined;
}

async function byContents(
  table: Layout,
  columns: Candidate[],
  options: ColumnOptions,
): Promise<Pair> {
  const terms = columns.filter(({ kind }) => kind === "text" || kind === "label");
  const startsWithTerms = options.isWordList && !terms.slice(0, 2).some(({ isProse }) => isProse);
  const texts = startsWithTerms ? terms : textColumns(columns);
  const pair =
    texts.length <= 2
      ? completePair(texts, columns)
      : ((await byDetectedLanguages(texts, options)) ??
        (startsWithTerms ? texts.slice(0, 2) : besideSingleWords(texts)));
  if (!pair) throw unclear(table, texts);
  if (texts.length > 2 && !(startsWithTerms && pair[1] === texts[1])) {
    const names = pair.map(describe).join(" and ");
    options.onWarning?.(`${table.name}: ${names} are read. --columns chooses others.`);
  }
  return pair;
}

/** An empty column with a heading, right after the first texts, may await their translations. */
function textColumns(columns: Candidate[]): Candidate[] {
  const next = columns.findIndex(({ kind }) => kind === "text") + 1;
  return columns.filter(
    ({ kind, heading, index }) =>
      kind === "text" || (kind === "empty" && heading !== "" && index === next && next > 0),
  );
}

/** Terms may recur or look like codes. Beside sentences, though, such cells are not texts. */
function completePair(texts: Candidate[], columns: Candidate[]): Pair | undefined {
  if (texts.length === 2) return texts;
  const hasProse = texts.some(({ isProse }) => isProse);
  if (columns.length === 2) {
    const isKey = ({ kind, heading }: Candidate) =>
      (kind === "code" || kind === "number") && (hasProse || (heading !== "" && texts.length > 0));
    return columns.some(isKey) ? undefined : columns;
  }
  if (hasProse) return undefined;
  const terms = columns.filter(({ kind }) => kind === "text" || kind === "label");
  const withCodes = columns.filter((column) => terms.includes(column) || column.kind === "code");
  return [terms, withCodes].find(({ length }) => length === 2);
}

async function byDetectedLanguages(texts: Candidate[], { from, to }: Languages) {
  if (from === undefined || to === undefined) return undefined;
  const languages = await Promise.all(texts.map(languageOf));
  const [sources, targets] = [from, to].map((tag) =>
    texts.filter((_, at) => isIn(languages[at], tag)),
  );
  const pair = [...new Set([...sources, ...targets])];
  return pair.length === 2 && sources.length > 0 && targets.length > 0 ? pair : undefined;
}

/** Two columns of sentences, if the only other has a word in each cell. Two such could be a pair. */
function besideSingleWords(texts: Candidate[]): Pair | undefined {
  const pair = texts.filter((column) => !isOneWord(column));
  return texts.length === 3 && pair.length === 2 && pair.every(({ isProse }) => isProse)
    ? pair
    : undefined;
}

function isOneWord({ cells }: Candidate): boolean {
  return cells.length > 0 && cells.every((cell) => ONE_WORD.test(cell));
}

/** Exchanges two columns that are plainly in the given languages the other way round. */
async function orient(pair: Pair, { name }: Layout, { from, to, onWarning }: ColumnOptions) {
  if (from === undefined && to === undefined) return pair;
  const [first, second] = await Promise.all(pair.map(languageOf));
  if (first === undefined || second === undefined || isIn(first, second)) return pair;
  if (!isIn(second, from ?? second) || !isIn(first, to ?? first)) return pair;
  onWarning?.(
    `${name}: ${describe(pair[1])} is in ${second}, so it is read as the source. --columns overrules this.`,
  );
  return pair.toReversed();
}

async function languageOf({ language, cells }: Candidate): Promise<string | undefined> {
  if (language) return language;
  const detection = await detectLanguage(cells.join("\n").slice(0, DETECTED_LENGTH));
  return detection?.reliable ? detection.language : undefined;
}

function isIn(language: string | undefined, tag: string): boolean {
  if (language === undefined) return false;
  const [first, second] = [language, tag].map(primaryLanguage);
  return first === second || areTwins(first, second);
}

function describe({ index, heading }: Candidate): string {
  return heading ? quoteExcerpt(heading) : `column ${index + 1}`;
}

function unclear({ name, width, sample }: Layout, texts: Candidate[]): Error {
  let message = `${name} lacks two columns of text: the others hold numbers, codes, labels or remarks. To read two all the same, name them with --columns.`;
  if (width < 2) {
    message = `${name}, line ${sample[0].line}: column 2 is missing. Put a text and its translation on each line, with a tab between them, or name the separator with --delimiter.`;
  } else if (texts.length > 2) {
    const names = texts.slice(0, 10).map(describe).join(", ");
    message = `${name} has more than two columns of text: ${names}. Choose two with --columns, as in --columns ${texts[0].index + 1},${texts[1].index + 1}.`;
  }
  return inputError("CLSTS_INVALID_TABLE", message);
}
