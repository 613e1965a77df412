import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sampleQueries } from "@clsts/eval/internal";
import { isFolder } from "@clsts/formats/node/internal";
import { checkLanguage } from "../check-language.js";
import { usageError } from "../errors.js";
import type { Workbench } from "../workbench.js";
import { findRetrievalTasks, type RetrievalTask } from "./tasks.js";

export interface DataSettings {
  data: string;
  sets?: string[];
  languages?: string[];
  /** Cuts each task to a sample of this many lines, the same on both sides. */
  sampleSize?: number;
  seed: number;
}

/** The tasks of the chosen sets whose languages were both chosen. */
export function chooseTasks({ data, sets, languages }: DataSettings): RetrievalTask[] {
  const root = join(data, "retrieval");
  const all = (isFolder(root) ? readdirSync(root).sort() : [])
    .filter((set) => isFolder(join(root, set)))
    .flatMap((set) => findRetrievalTasks(set, readdirSync(join(root, set))));
  if (all.length === 0) {
    throw usageError(
      `There are no sets in ${root}. A set is a folder there with files such as de-en.de and de-en.en, or de.txt and en.txt.`,
    );
  }
  checkChoices(
    "set",
    sets,
    all.map((task) => task.set),
  );
  checkChoices(
    "language",
    languages,
    all.flatMap((task) => task.languages),
  );
  const chosen = all
    .filter((task) => sets?.includes(task.set.toLowerCase()) ?? true)
    .filter((task) => task.languages.every((language) => languages?.includes(language) ?? true));
  if (chosen.length > 0) return chosen;
  throw usageError("No chosen set has two of those languages. Name both, as in --languages de,en.");
}

/** `chosen` is in lower case. */
export function checkChoices(kind: string, chosen: string[] | undefined, offered: string[]): void {
  const unknown = chosen?.find((name) => !offered.some((offer) => offer.toLowerCase() === name));
  if (unknown === undefined) return;
  const choices = [...new Set(offered)].join(", ");
  throw usageError(`There is no ${kind} "${unknown}". Choose from ${choices}.`);
}

function pathsOf({ set, files }: RetrievalTask, data: string): [string, string] {
  return [join(data, "retrieval", set, files[0]), join(data, "retrieval", set, files[1])];
}

/** The queries, and their translations in the same order. */
export async function readTask(
  task: RetrievalTask,
  { data, sampleSize = Infinity, seed }: DataSettings,
  workbench: Workbench,
): Promise<string[][]> {
  const sides = await workbench.readParallel(pathsOf(task, data));
  for (const [index, side] of sides.entries())
    await checkLanguage(side, task.languages[index], workbench);
  const lines = sampleQueries(sides[0].texts.length, sampleSize, seed);
  return sides.map(({ texts }) => lines.map((line) => texts[line]));
}
