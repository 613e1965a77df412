import type { MinedPair } from "@clsts/search";
import { mineOn } from "@clsts/search/internal";
import { isProse } from "@clsts/text/internal";
import { openDocument } from "../../input/documents.js";
import { assertRoomToSplit, linesOf, sentencesOf } from "../../input/sentences.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import {
  CHOOSE_COLUMN,
  hasTableName,
  isBlank,
  type NumberedText,
  readSides,
  warnIfTable,
} from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { describesTable } from "../../options/input.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { counted, integer } from "../../output/figures.js";
import { type MemoryFlags, reportLeftOut } from "../../output/memory.js";
import { inform, showProgress } from "../../output/messages.js";
import type { QueueFlags } from "../../queue/options.js";
import { openEncoders } from "../../scoring/encoders.js";
import { onChosenHost } from "../../scoring/host.js";
import { isSearchable } from "../../scoring/long-texts.js";
import { openScorer } from "../../scoring/scorer.js";

export interface MineFlags extends ScoringFlags, InputFlags, QueueFlags, MemoryFlags {
  minimumConfidence?: number;
  threshold?: number;
  lines?: boolean;
  sentences?: boolean;
}

/** One argument of the command, and the files that it stands for. */
interface Collection {
  path: string;
  files: string[];
}

export interface Sentence extends NumberedText {
  file: string;
}

export interface Found extends Omit<MinedPair, "source" | "target"> {
  source: Sentence;
  target: Sentence;
}

/** Splitting needs the language, and the language is detected from a first split. */
type Splitter = (language?: string) => Sentence[];

export async function mineFiles(collections: Collection[], flags: MineFlags) {
  // A misspelt scorer is reported before the texts are read.
  await openScorer(flags);

  const splitters = await openCollections(collections, flags);
  const [first, second] = collections.map(({ path }, side) => ({
    name: path === "-" ? "standard input" : path,
    texts: splitters[side]().map(({ text }) => text),
  }));
  const encoders = await openEncoders(first, second, flags);
  const [sources, targets] = encoders.map(({ language }, side) =>
    splitters[side](language).filter((sentence) => isSearchable(sentence, sentence.file, flags)),
  );
  const [ours, theirs] = await Promise.all(
    [sources, targets].map((side, at) => encoders[at].encode(side.map(({ text }) => text))),
  );
  const { minimumConfidence, threshold, copies, keepAll } = flags;
  const options = {
    minimumConfidence,
    threshold,
    copies,
    keepAll,
    onLeftOut: reportLeftOut,
    onProgress: showProgress("Mining"),
  };
  const pairs = await onChosenHost(flags, (host) => mineOn(host, ours, theirs, options));
  inform(
    `Found ${counted(pairs.length, "pair")} among ${integer(sources.length)} and ${integer(targets.length)} sentences.`,
  );
  return {
    languages: encoders.map(({ language }) => language),
    pairs: pairs.map(
      (pair): Found => ({
        ...pair,
        source: sources[pair.source],
        target: targets[pair.target],
      }),
    ),
  };
}

async function openCollections([a, b]: Collection[], flags: MineFlags): Promise<Splitter[]> {
  assertOneStandardInput([a.path, b.path]);
  if (!describesTable(flags)) {
    return [await openFiles(a.files, flags), await openFiles(b.files, flags)];
  }
  const tables = await readSides([a.path, b.path], flags);
  return tables.map((table) => () => inFile(table.name, table.texts));
}

async function openFiles(paths: string[], flags: MineFlags): Promise<Splitter> {
  const splitters: Splitter[] = [];
  for (const path of paths) {
    const document = await openDocument(path, flags);
    const { name, format, text } = document;
    assertRoomToSplit(document);
    warnIfTable(document, CHOOSE_COLUMN);
    const splits =
      flags.sentences ??
      (!flags.lines && !hasTableName(path) && (format !== "text" || isProse(text)));
    if (splits && format === "text" && !flags.sentences && paths.length === 1) {
      inform(`${name} is read as prose and split into sentences. --lines keeps its lines whole.`);
    }
    splitters.push((language) =>
      inFile(name, splits ? sentencesOf(document, language) : linesOf(document)),
    );
  }
  return (language) => splitters.flatMap((split) => split(language));
}

function inFile(file: string, texts: NumberedText[]): Sentence[] {
  return texts.filter((text) => !isBlank(text)).map((text) => ({ ...text, file }));
}
