// Takes the files of a run in turn, and sees that a broken one does not stop the others.
import { Siblings } from "@clsts/check";
import { codeOf } from "@clsts/errors";
import { openSource } from "@clsts/formats/node";
import { primaryLanguage, UNDETERMINED } from "@clsts/text/internal";
import { type Block, checkTranslation, type Run } from "./check-translation.js";
import { type EarlierEntries, readEarlierEntries } from "./history/earlier-entries.js";
import type { Revision } from "./history/revision.js";
import { asBrokenFile } from "./reading/broken-file.js";
import { type CatalogueReader, catalogueReader } from "./reading/catalogue-reader.js";
import type { Remark } from "./reading/pairing.js";
import type { Catalogue, Checked, LanguageFile, TranslationFile } from "./results.js";
import { reporterFor } from "./settings/reporter.js";

export interface CatalogueRun extends Run {
  revision?: Revision;
  /** Whether the user named the file, so that `from` and `to` say what it is in. */
  isNamed(file: string): boolean;
  /** Whether a broken file ends the run with its error. */
  stopsAtBrokenFile: boolean;
}

interface Task {
  language: string;
  siblings?: Siblings;
  run(): AsyncIterable<Block> | Iterable<Block>;
}

/** A file that stands alone streams. The others' findings wait for their catalogue's last language. */
export async function* checkCatalogues(
  catalogues: Catalogue[],
  run: CatalogueRun,
): AsyncGenerator<Checked> {
  let waiting: Task[] = [];
  for (const catalogue of catalogues) {
    const tasks = await tasksOf(catalogue, run);
    if (catalogue.kind === "keyed" || catalogue.translations.length > 1) {
      waiting.push(...tasks);
      continue;
    }
    yield* checkByLanguage(waiting, run);
    waiting = [];
    for (const task of tasks) for await (const block of task.run()) yield settle(block, task, run);
  }
  yield* checkByLanguage(waiting, run);
}

/** Each pack is loaded once for all the namespaces. The results keep the order of the tasks. */
async function* checkByLanguage(tasks: Task[], run: Run): AsyncGenerator<Checked> {
  const results = new Map(tasks.map((task): [Task, Block[]] => [task, []]));
  for (const task of tasks.toSorted((a, b) => a.language.localeCompare(b.language))) {
    for await (const block of task.run()) results.get(task)?.push(block);
  }
  for (const [task, blocks] of results) yield* blocks.map((block) => settle(block, task, run));
}

function settle({ judged, ...file }: Block, { siblings }: Task, { packs, options }: Run): Checked {
  const warning = packs.takeWarning();
  if (warning) options.onWarning?.(warning);
  const confirmed = judged.filter(({ finding }) => siblings?.confirms(finding) ?? true);
  return { ...file, reports: confirmed.map(({ report }) => report) };
}

async function tasksOf(catalogue: Catalogue, run: CatalogueRun): Promise<Task[]> {
  const { source, translations, kind } = catalogue;
  const { options, revision } = run;
  const hasChanged = ({ file }: LanguageFile) => revision?.hasChanged(file) ?? true;
  const changed = source && hasChanged(source) ? translations : translations.filter(hasChanged);
  if (changed.length === 0) return [];

  const { encoding, columns, delimiter, header, onWarning, from, to } = options;
  const given = changed.some(({ file }) => run.isNamed(file)) ? { from, to } : { from };
  const reading = { encoding, columns, delimiter, header, ...given };
  const reader = catalogueReader(catalogue, async (file) => openSource(file), {
    ...reading,
    onWarning,
  });
  const earlierReader = revision && catalogueReader(catalogue, revision.open, reading);
  const original = source ?? changed[0];
  const ofOriginal = (remarks: Remark[]): Task[] =>
    remarks.length === 0 ? [] : [{ language: "", run: () => [blockOf(remarks, original, run)] }];
  let faults: Remark[];
  try {
    faults = await reader.prepare();
  } catch (error) {
    const fault = brokenFile(error, original, run);
    onWarning?.(`The translations of ${original.file} are not checked until it can be read.`);
    return ofOriginal([fault]);
  }

  const siblings = changed.length > 1 ? new Siblings() : undefined;
  const tasks = changed.map(
    (translation): Task => ({
      language: primaryLanguage(translation.language ?? UNDETERMINED),
      siblings,
      async *run() {
        const { hasParent } = translation;
        const earlier = earlierReader && (await earlierOf(translation, earlierReader));
        const circumstances = { given, isCorpus: kind === "corpus", hasParent, earlier, siblings };
        try {
          yield* checkTranslation(await reader.pair(translation), circumstances, run);
        } catch (error) {
          yield blockOf([brokenFile(error, translation, run)], translation, run);
        }
      },
    }),
  );
  return [...ofOriginal(hasChanged(original) ? faults : []), ...tasks];
}

/** If the file or its original was absent or broken then, all of it is new. */
async function earlierOf(file: TranslationFile, reader: CatalogueReader): Promise<EarlierEntries> {
  try {
    return await readEarlierEntries(await reader.pair({ ...file, isAbsent: false }));
  } catch (error) {
    if (!codeOf(error).startsWith("CLSTS_")) throw error;
    return readEarlierEntries(undefined);
  }
}

/** Throws the error again if it is not the file's fault. */
function brokenFile(error: unknown, { file }: LanguageFile, run: CatalogueRun): Remark {
  const remark = asBrokenFile(error, file);
  if (!remark || run.stopsAtBrokenFile) throw error;
  return remark;
}

function blockOf(
  remarks: Remark[],
  { file, language = UNDETERMINED }: LanguageFile,
  run: Run,
): Block {
  const toReport = reporterFor(file, language, run.policy);
  const judged = remarks.flatMap((finding) => {
    const report = toReport(finding);
    return report ? [{ report, finding }] : [];
  });
  return { file, language, sourceLanguage: UNDETERMINED, entries: 0, hasMeaning: false, judged };
}
