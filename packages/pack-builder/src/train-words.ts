import { join } from "node:path";
import { openPack } from "@clsts/languages/node";
import { VectorTable } from "@clsts/vectors";
import type { Inputs } from "./gather.js";
import type { RunScript } from "./python.js";
import { type Lesson, readTrained, writeAnchor, writeLesson } from "./work-folder.js";

/** The languages whose packs define the shipped space. The teacher is fitted to their vectors. */
export const ANCHORS = ["en", "de", "es", "fi", "fr", "hr", "it", "nl", "pl", "pt", "ro", "ru"];

/** A vector in the shipped space and a weight for each word of a lesson. */
export async function trainWords(
  lesson: Omit<Lesson, "english">,
  { language, cache }: Inputs,
  runScript: RunScript,
): Promise<{ table: VectorTable; weights: Float32Array }> {
  for (const tag of ANCHORS) await writeAnchor(join(cache, "anchors"), await openPack(tag));
  const work = join(cache, "work", language);
  const english = await openPack("en");
  await writeLesson(work, { ...lesson, english });
  await runScript("build.py", [cache, language]);

  const { vectors, weights } = await readTrained(work);
  const forms = lesson.words.map(({ form }) => form);
  const matrix = { rows: forms.length, columns: english.dimensions, data: vectors };
  return { table: new VectorTable(forms, matrix), weights };
}
