import { dirname } from "node:path";
import { inputError } from "@clsts/errors";
import { readGlossary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import { assertThreads } from "@clsts/kernels/node/internal";
import { languageName } from "@clsts/languages/node/internal";
import { checkCatalogues } from "./check-catalogues.js";
import { asParallelTexts, checkParallelTexts } from "./check-parallel.js";
import { filesOf, findCatalogues } from "./discovery/find-catalogues.js";
import { kindOf } from "./discovery/kinds.js";
import { absolute } from "./discovery/places.js";
import { openRevision } from "./history/revision.js";
import { RecentPacks } from "./languages.js";
import type { RunOptions } from "./options.js";
import type { Catalogue, Checked, LeftOut, Report } from "./results.js";
import { readConfiguration } from "./settings/configuration.js";
import { readIgnoreList } from "./settings/ignore-list.js";

/** Their lines are not texts, so they must not be taken for parallel ones. */
const UNREAD = /\.(?:toml|[cm]?js|php)$/i;

/** A check whose files have been found. */
export interface OpenCheck {
  catalogues: Catalogue[];
  leftOut: LeftOut[];
  /** Every file that it reads. */
  inputs: string[];
  /** Does the work. Can be read once. */
  blocks: AsyncGenerator<Checked>;
  /** Whether a report makes the check fail. */
  fails(report: Report): boolean;
}

/** As `checkProject`, for a caller that takes the findings as they come. */
export async function openCheck(paths: readonly string[], given: RunOptions): Promise<OpenCheck> {
  assertReadable(paths, given);
  assertThreads(given.threads);
  const folder = commonFolder(paths);
  const configuration = await readConfiguration(folder, given.config);
  const options = { ...given, from: given.from ?? configuration.from };
  const { since, encoding, onWarning } = options;
  const { ignore = configuration.ignore, glossary = configuration.glossary } = options;
  const revision = since === undefined ? undefined : await openRevision(folder, since);
  const texts = asParallelTexts(paths, options);
  const { catalogues, leftOut } = texts
    ? { catalogues: [texts], leftOut: [] }
    : await findCatalogues(paths, { ...options, isExcluded: configuration.isExcluded });
  const files = catalogues.flatMap(({ translations }) => translations);
  if (options.openCopy && files.length !== 1) {
    const message = "--keep writes one file. Check one file at a time with it.";
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  for (const { file, language } of files.filter(({ file }) => paths.includes(file))) {
    warnIfNamedOtherwise(file, language, options);
  }

  const base = options.ignore === undefined ? dirname(configuration.path ?? ".") : ".";
  const isIgnored =
    ignore === undefined ? undefined : await readIgnoreList(ignore, base, onWarning);
  const run = {
    options,
    policy: { configuration, skip: options.skip, isIgnored },
    packs: new RecentPacks(),
    glossary:
      glossary === undefined
        ? undefined
        : await readGlossary(openSource(glossary), { encoding, onWarning }),
    revision,
    isNamed: (file: string) => paths.includes(file),
    // A copy has to be whole, and a lone corpus is the input as for any other command.
    stopsAtBrokenFile:
      options.openCopy !== undefined ||
      (files.length === 1 && catalogues[0].kind === "corpus" && !paths.some(isFolder)),
  };
  const blocks = texts ? checkParallelTexts(texts, run) : checkCatalogues(catalogues, run);
  const isStrict = options.strict ?? configuration.strict ?? false;
  const settings = [configuration.path, ignore, glossary].filter((path) => path !== undefined);
  return {
    catalogues,
    leftOut: leftOut.filter(({ file }) => !settings.map(absolute).includes(absolute(file))),
    inputs: [...filesOf(catalogues), ...leftOut.map(({ file }) => file), ...settings],
    blocks: since === undefined && paths.some(isFolder) ? refuseEmpty(blocks, folder) : blocks,
    fails: ({ severity }) => isStrict || severity === "error",
  };
}

/** The deepest folder that holds all the paths. */
function commonFolder(paths: readonly string[]): string {
  const [first, ...others] = paths.map((path) =>
    absolute(isFolder(path) ? path : dirname(path)).split("/"),
  );
  const end = first.findIndex((name, at) => others.some((names) => names[at] !== name));
  return first.slice(0, end < 0 ? undefined : end).join("/") || "/";
}

function assertReadable(paths: readonly string[], given: RunOptions): void {
  const unread = [given.source ?? "", ...paths].find(
    (path) => UNREAD.test(path) && !isFolder(path),
  );
  if (unread) {
    const message = `The format of ${unread} is not read. Export it as JSON, PO or XLIFF.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const describesTable = (given.columns ?? given.delimiter ?? given.header) !== undefined;
  if (describesTable && paths.every((path) => kindOf(path) === "keyed")) {
    const message = "--columns, --delimiter and --header are for tables, not for locale files.";
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
}

/** `to` holds for every file that is named, which is easily forgotten when there are several. */
function warnIfNamedOtherwise(
  file: string,
  language: string | undefined,
  { from, to, onWarning }: RunOptions,
): void {
  if (to === undefined || language === undefined) return;
  const named = languageName(language);
  // A file may be named for its source instead, or be read the other way round.
  if (named === languageName(to) || named === languageName(from ?? "en")) return;
  onWarning?.(
    `${file} is named as ${named}, but --to has it read as ${languageName(to) ?? to}. Leave out --to, or check this file on its own.`,
  );
}

/** A check that looked at nothing must not pass. */
async function* refuseEmpty(
  blocks: AsyncGenerator<Checked>,
  folder: string,
): AsyncGenerator<Checked> {
  let isEmpty = true;
  for await (const block of blocks) {
    isEmpty &&= block.entries === 0 && block.reports.length === 0;
    yield block;
  }
  if (!isEmpty) return;
  throw inputError("CLSTS_NOTHING_TO_CHECK", `The translation files in ${folder} have no entries.`);
}
