import { loadScorer, MOST_WORDS } from "@clsts/scorers";
import { type MinedPair, mine } from "@clsts/search/node";
import { openDocument } from "./input/documents.js";
import { isProse, linesOf, sentencesOf } from "./input/sentences.js";
import { assertOneStandardInput, isBlank, type NumberedText, readSides } from "./input/texts.js";
import type { InputFlags, ScoringFlags } from "./options.js";
import { inform, showProgress, warn } from "./output/messages.js";
import { openEncoders, scorerRequest } from "./scoring.js";

export interface MineFlags extends ScoringFlags, InputFlags {
  confidence?: number;
  threshold?: number;
  copies?: boolean;
  lines?: boolean;
  sentences?: boolean;
}

/** One argument of the command, and the files that it stands for. */
export interface Collection {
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
  const { confidence, threshold, copies, threads } = flags;
  const scorer = scorerRequest(flags);
  // A misspelt scorer is reported before the texts are read.
  await loadScorer(scorer);

  const splitters = await openCollections(collections, flags);
  const [first, second] = collections.map(({ path }, side) => ({
    name: path === "-" ? "standard input" : path,
    texts: splitters[side]().map(({ text }) => text),
  }));
  const encoders = await openEncoders(first, second, flags);
  const [sources, targets] = await Promise.all(
    encoders.map(async (encoder, side) => {
      const sentences = splitters[side](encoder.language);
      const encoded = await encoder.encode(sentences.map(({ text }) => text));
      const texts = encoded.map((text, index) => {
        if (text.words.length <= MOST_WORDS) return text;
        const { file, line } = sentences[index];
        warn(`${file}, line ${line}: skipped, because it has more than ${MOST_WORDS} words.`);
        return { tokens: [], words: [] };
      });
      return { sentences, texts };
    }),
  );

  const options = { confidence, threshold, copies, threads, scorer };
  const onProgress = showProgress("Mining");
  const pairs = await mine(sources.texts, targets.texts, { ...options, onProgress });
  const [found, ...sizes] = [pairs, sources.texts, targets.texts].map(({ length }) =>
    length.toLocaleString("en"),
  );
  inform(
    `Found ${found} ${found === "1" ? "pair" : "pairs"} among ${sizes.join(" and ")} sentences.`,
  );
  return {
    languages: encoders.map(({ language }) => language),
    pairs: pairs.map(
      (pair): Found => ({
        ...pair,
        source: sources.sentences[pair.source],
        target: targets.sentences[pair.target],
      }),
    ),
  };
}

async function openCollections([a, b]: Collection[], flags: MineFlags): Promise<Splitter[]> {
  assertOneStandardInput([a.path, b.path]);
  if ((flags.columns ?? flags.delimiter ?? flags.header) === undefined) {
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
    const isTable = /\.[ct]sv(\.gz)?$/i.test(path);
    if (isTable)
      warn(`${name} looks like a table, but whole lines are read. Choose a column with --columns.`);
    const splits =
      flags.sentences ?? (!flags.lines && !isTable && (format !== "text" || isProse(text)));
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
