import { inputError } from "@clsts/errors";
import { openSource } from "@clsts/formats/node";
import { hasPack } from "@clsts/languages/node";
import type { EntryId, IndexEntries, IndexFacts } from "@clsts/search";
import { editIndex, type Index, openIndex } from "@clsts/search/node";
import { addToIndex, isIndexFile, writeDrafted } from "@clsts/search/node/internal";
import { type Command, Option } from "commander";
import { usageError } from "../../errors.js";
import {
  CORPUS_HELP,
  type CorpusFlags,
  entriesOf,
  hasOwnEntries,
  idOfDocument,
  streamCorpus,
  streamDocuments,
} from "../../input/corpus.js";
import { ONE_COLUMN_HELP } from "../../input/texts.js";
import { limitHeapGrowth } from "../../limit-heap.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, column } from "../../options/input.js";
import { addProductOption } from "../../options/output.js";
import { fromOption, threadsOption } from "../../options/scoring.js";
import { repeated } from "../../options/values.js";
import { counted } from "../../output/figures.js";
import { inform, showProgress, warn } from "../../output/messages.js";
import { draftingOnThreads } from "./drafting.js";

interface Flags extends CorpusFlags {
  out: string;
  from?: string;
  append?: boolean;
  replace?: boolean;
  remove?: string[];
  force?: boolean;
  threads?: number;
}

export function define(command: Command): void {
  command
    .summary("save a corpus as an index, to search it again and again, or change one")
    .description(
      "Encode a corpus once and save it as an index, which search takes in place of the corpus. " +
        "If the command fails or is killed, an earlier index at --out stays whole.",
    )
    .argument("[corpus]", `${CORPUS_HELP}; - for standard input, or an index to build again`)
    .option("--append", "add to the index at --out; line numbers count on from its last text's")
    .option(
      "--replace",
      "add or update by id; a plain file is then one document, with its path as id",
    )
    .option(
      "--remove <id>",
      "take the texts with this id out of the index at --out; repeatable",
      repeated(String),
    )
    .addOption(
      new Option("--force", "replace an index at --out that has other texts").conflicts([
        "append",
        "replace",
        "remove",
      ]),
    )
    .addOption(fromOption())
    .addOption(threadsOption())
    .addHelpText(
      "after",
      examples(
        "index help/ --out help.index",
        "index help/refunds.md --out help.index --replace",
        "index --remove help/old.md --out help.index",
        "index more.txt --out english.index --append",
        "index faq.csv --columns answer --id-column key --out faq.index",
        "search questions.txt help.index",
      ),
    )
    .action(run);
  addInputOptions(command, ONE_COLUMN_HELP);
  command.option("--id-column <column>", "the table's column of ids, which matches carry", column);
  addProductOption(command, "the index to write or change");
}

async function run(path: string | undefined, flags: Flags): Promise<void> {
  const { out, append, replace = false, remove = [], force = false } = flags;
  limitHeapGrowth();
  let removed = 0;
  async function removeIds(index: Index): Promise<void> {
    for (const id of new Set(remove)) removed += await removeId(index, id, out);
  }

  if (path === undefined) {
    if (remove.length === 0) throw usageError("Give a corpus to index, or an id to --remove.");
    await editIndex(out, removeIds);
  } else {
    const isEdit = append || replace || remove.length > 0;
    const { name } = openSource(path);
    const entries = await openCorpus(path, flags);
    const drafting = draftingOnThreads({ name, from: flags.from }, warn, flags.threads);
    const onProgress = showProgress("Indexing");
    const { added, replaced } = isEdit
      ? await addToIndex(out, entries, drafting, {
          onProgress,
          replace,
          inspect: (facts) => needPack(facts, flags),
          first: removeIds,
        })
      : await writeDrafted(out, refuseNone(entries, name), drafting, {
          onProgress,
          overwrite: force,
        });
    const instead = replaced > 0 ? `, in place of ${counted(replaced, "text")}` : "";
    inform(`${isEdit ? "Added" : "Wrote"} ${counted(added, "text")} to ${out}${instead}.`);
  }
  if (remove.length > 0) inform(`Removed ${counted(removed, "text")} from ${out}.`);
}

async function openCorpus(path: string, flags: Flags): Promise<IndexEntries> {
  const { columns, idColumn, replace } = flags;
  if (await isIndexFile(path)) {
    if ((columns ?? idColumn) === undefined) return (await openIndex(path)).entries();
    throw usageError(`${path} is an index, not a table. Leave out --columns and --id-column.`);
  }
  if (!replace || hasOwnEntries(path) || idColumn !== undefined)
    return entriesOf(streamCorpus(path, flags));
  // Lines have no ids to replace by, and a document's is its path.
  if (columns === undefined && path !== "-") return entriesOf(streamDocuments(path, flags));
  throw usageError("--replace goes by ids. Give JSONL, documents, or a table with --id-column.");
}

async function* refuseNone(entries: IndexEntries, name: string) {
  let isEmpty = true;
  for await (const entry of entries) {
    isEmpty = false;
    yield entry;
  }
  if (!isEmpty) return;
  throw inputError(
    "CLSTS_EMPTY_FILE",
    `${name} has nothing to index. Give a file with a sentence or paragraph on each line.`,
  );
}

/** Texts that join an index of the user's own pack must not be taken for a shipped language. */
function needPack({ language }: IndexFacts, { from, out }: Flags): void {
  if (from !== undefined || language === "und" || hasPack(language)) return;
  throw usageError(`${out} is in ${language}, which has no shipped pack. Give yours with --from.`);
}

/** A command line cannot tell 7 from "7", so it means both. A path may be spelled as ./help/a.md. */
async function removeId(index: Index, id: string, path: string): Promise<number> {
  const ids: EntryId[] =
    String(Number(id)) === id && Number.isFinite(Number(id)) ? [id, Number(id)] : [id];
  const count = (await index.remove(ids)) || (await index.remove([idOfDocument(id)]));
  if (count > 0) return count;
  throw usageError(
    `${path} has no text with the id ${JSON.stringify(id)}, so nothing was changed.`,
  );
}
