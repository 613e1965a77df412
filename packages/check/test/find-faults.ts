import { type CheckOptions, checkEntries, type Entry, type Finding } from "../src/index.js";

/** The findings on placeholders and plurals. */
export async function findFaults<Item extends Entry>(
  entries: Item[],
  options: Partial<CheckOptions> = {},
) {
  const found: Finding<Item>[] = [];
  for await (const finding of checkEntries(entries, { from: "en", to: "de", ...options })) {
    if (["placeholders", "missing", "broken-file"].includes(finding.problem)) found.push(finding);
  }
  return found;
}
