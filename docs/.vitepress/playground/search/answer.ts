import { createIndex, type Index, type Packs } from "clsts";
import { ENTRIES } from "./help-centre.js";

let index: Index<{ article: number }> | undefined;

/** The help centre's closest paragraphs, best first. The first question has it indexed. */
export async function answer(question: string, packs: Packs) {
  index ??= await createIndex(ENTRIES, { packs });
  const warnings: string[] = [];
  const matches = await index.search(question, {
    top: 3,
    explain: true,
    onWarning: (message) => warnings.push(message),
  });
  return { matches, warnings };
}
